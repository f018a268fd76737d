/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-report.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULT_CARD (boards_result_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultCard, boards_result_card, BOARDS, RESULT_CARD, GtkWidget)

/* Shows a report. Its first button takes the card's focus, and is described by all of the report
 * and then by `news`, which may be NULL. */
GtkWidget *boards_result_card_new (const BoardsReport *report, const char *news);

G_END_DECLS
