/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-panel.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_REVIEW_CARD (boards_review_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReviewCard, boards_review_card, BOARDS, REVIEW_CARD, GtkWidget)

/* The review of the game on a table: its progress, then the graph and the way to each mistake. It
 * is visible only while it has one of these. It gives the table the keys X and Shift+X, for the
 * next and the previous mistake, and T to retry, for which it activates study.play-on. */

GtkWidget *boards_review_card_new (BoardsGamePanel *table);

/* Reviews the table's game, in place of any earlier review. */
void boards_review_card_start (BoardsReviewCard *self);

gboolean boards_review_card_is_working (BoardsReviewCard *self);

/* Stops the work, forgets the review, and hides the card. */
void boards_review_card_close (BoardsReviewCard *self);

/* If the position is at a mistake, puts that in the table's status and marks. */
void boards_review_card_show_position (BoardsReviewCard *self);

G_END_DECLS
