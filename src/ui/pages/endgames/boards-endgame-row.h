/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-endgame-list-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ENDGAME_ROW (boards_endgame_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEndgameRow, boards_endgame_row, BOARDS, ENDGAME_ROW, GtkBox)

/* One ending of the list: its pieces, and the ways to play it or else to get its tables. Its
 * buttons activate "endgames.open" with a choice of the model. */
GtkWidget *boards_endgame_row_new (BoardsEndgameListModel *model, guint index);

/* The button that the cursor of the model stands for, if the cursor is in this row. */
GtkWidget *boards_endgame_row_get_last_choice (BoardsEndgameRow *self);

G_END_DECLS
