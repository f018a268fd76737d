/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-report.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULT_CARD (boards_result_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultCard, boards_result_card, BOARDS, RESULT_CARD, GtkWidget)

/* Shows a report. Its first button takes the card's focus, and is described by all of the report.
 */
GtkWidget *boards_result_card_new (const BoardsReport *report);

/* Ends that description with a later sentence, or with none for NULL. Speaking it apart would cut
 * the result short. */
void boards_result_card_set_note (BoardsResultCard *self, const char *note);

G_END_DECLS
