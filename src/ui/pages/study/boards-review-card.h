/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_REVIEW_CARD (boards_review_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsReviewCard, boards_review_card, BOARDS, REVIEW_CARD, GtkWidget)

/* Shows the BoardsReviewModel in its "model" property: its progress, and then its summary and
 * graph. The buttons use the actions of the BoardsStudyPage. */

G_END_DECLS
