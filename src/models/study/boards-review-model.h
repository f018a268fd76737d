/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-review.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_REVIEW_MODEL (boards_review_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReviewModel, boards_review_model, BOARDS, REVIEW_MODEL, GObject)

/* The coach's review of the game on a page, and the way from mistake to mistake. It shows the
 * review that is stored in the game, so it follows undo, and comes back with a saved file.
 *
 * Properties: "active" (it is working or has a result), "working", "progress", "review" (the
 * BoardsReview, or NULL), "summary", "loss" (where the game was lost, or NULL), "can-deepen",
 * "has-mistakes", "ply" (the place on the main line), "better-line" (see its getter) and "reminder"
 * (that leaving would drop the notes unasked, or NULL). */

/* `annotation` writes the notes into the game. It and its page have to outlive the model. */
BoardsReviewModel *boards_review_model_new (BoardsAnnotationModel *annotation);

/* Before and after the page changes its game. If `needs_review`, one that has none is reviewed, and
 * those notes are no unsaved work. */
void boards_review_model_leave_game (BoardsReviewModel *self);
void boards_review_model_enter_game (BoardsReviewModel *self, gboolean needs_review);

/* Speaks the verdict or that it works, if either is so. */
void boards_review_model_introduce (BoardsReviewModel *self);

/* Reviews the page's game, in place of any earlier review. The first asks before it replaces a deep
 * one. The second takes ten times as long. */
void boards_review_model_start (BoardsReviewModel *self);
void boards_review_model_start_deep (BoardsReviewModel *self);

/* Starts a review, or stops the one under way. */
void boards_review_model_toggle (BoardsReviewModel *self);

gboolean boards_review_model_is_working (BoardsReviewModel *self);
gboolean boards_review_model_is_active (BoardsReviewModel *self);
gboolean boards_review_model_is_at_mistake (BoardsReviewModel *self);

/* Goes to a place on the main line. */
void boards_review_model_go_to_ply (BoardsReviewModel *self, guint ply);

/* If that or a search for a mistake led to one, the first move of its better line. Else NULL. */
BoardsNode *boards_review_model_get_better_line (BoardsReviewModel *self);

/* Goes round from the last mistake to the first. */
void boards_review_model_seek_mistake (BoardsReviewModel *self, gboolean forwards);

/* Goes to just before the mistake in view. Returns FALSE if there is none. */
gboolean boards_review_model_rewind_mistake (BoardsReviewModel *self);

/* Speaks a mistake that the move in view has just made. */
void boards_review_model_position_changed (BoardsReviewModel *self);

/* The first returns FALSE, and the second adds nothing, if no mistake is in view. */
gboolean boards_review_model_dup_status (BoardsReviewModel *self, BoardsStatus *status);
void boards_review_model_add_marks (BoardsReviewModel *self,
                                    gboolean with_better_move,
                                    BoardsMarks *marks);

G_END_DECLS
