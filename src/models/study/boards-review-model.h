/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-review.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_REVIEW_MODEL (boards_review_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReviewModel, boards_review_model, BOARDS, REVIEW_MODEL, GObject)

/* The coach's review of the game on a page, and the way from mistake to mistake.
 *
 * Properties: "active" (it is working or has a result), "working", "progress", "review" (the
 * BoardsReview, or NULL), "summary", "loss" (where the game was lost, or NULL), "can-deepen",
 * "has-mistakes" and "ply" (the place on the main line). */

/* `annotation` writes the notes into the game. It and its page have to outlive the model. */
BoardsReviewModel *boards_review_model_new (BoardsAnnotationModel *annotation);

/* Reviews the page's game, in place of any earlier review. The second takes ten times as long. */
void boards_review_model_start (BoardsReviewModel *self);
void boards_review_model_start_deep (BoardsReviewModel *self);

/* Stops the work and forgets the review. */
void boards_review_model_close (BoardsReviewModel *self);

gboolean boards_review_model_is_working (BoardsReviewModel *self);
gboolean boards_review_model_is_active (BoardsReviewModel *self);
gboolean boards_review_model_is_at_mistake (BoardsReviewModel *self);

/* Goes to a place on the main line. */
void boards_review_model_go_to_ply (BoardsReviewModel *self, guint ply);

/* Goes round from the last mistake to the first. */
void boards_review_model_seek_mistake (BoardsReviewModel *self, gboolean forwards);

/* Goes to just before the mistake in view. Returns FALSE if there is none. */
gboolean boards_review_model_rewind_mistake (BoardsReviewModel *self);

/* Speaks a mistake that the move in view has just made. */
void boards_review_model_position_changed (BoardsReviewModel *self);

/* The first returns FALSE, and the second adds nothing, if no mistake is in view. */
gboolean boards_review_model_dup_status (BoardsReviewModel *self, BoardsStatus *status);
void boards_review_model_add_marks (BoardsReviewModel *self, BoardsMarks *marks);

G_END_DECLS
