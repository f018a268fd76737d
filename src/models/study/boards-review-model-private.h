/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-review-model.h"

G_BEGIN_DECLS

struct _BoardsReviewModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  BoardsAnnotationModel *annotation;
  BoardsReview *review; /* What the game's notes hold, unless it works */
  gboolean was_sought;  /* Whether the user came to this position for its mistake */

  /* While it works */
  GCancellable *cancellable;
  double progress;
  gboolean is_automatic;
};

/* The present ply, or in a variation the one at which that left the main line. */
guint boards_review_model_get_ply (BoardsReviewModel *self);

/* Goes there and speaks it. `mistake` may be NULL. */
void boards_review_model_go_to_mistake (BoardsReviewModel *self,
                                        const BoardsMistake *mistake,
                                        gboolean with_summary);

G_END_DECLS
