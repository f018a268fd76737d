/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-report.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULT_CARD (boards_result_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultCard, boards_result_card, BOARDS, RESULT_CARD, GtkWidget)

/* Shows a report, with a button that goes on. That button takes the card's focus, and its
 * description is `last_move`, which may be NULL, and then all that the card says. */
GtkWidget *boards_result_card_new (const BoardsReport *report,
                                   const char *last_move,
                                   const char *button_label,
                                   const char *button_action);

/* Adds a lesser button beside it. */
void boards_result_card_add_button (BoardsResultCard *self, const char *label, const char *action);

/* Ends the button's description with a sentence of later news, or with none for NULL. Speaking it
 * apart would cut the result short. */
void boards_result_card_set_news (BoardsResultCard *self, const char *news);

G_END_DECLS
