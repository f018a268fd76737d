/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-explorer-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EXPLORER_ROW (boards_explorer_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsExplorerRow, boards_explorer_row, BOARDS, EXPLORER_ROW, GtkButton)

/* A button for one of the explorer's moves: the move, its number of games and their score. */

/* The size groups line up the columns of several rows. */
GtkWidget *boards_explorer_row_new (GtkSizeGroup *moves, GtkSizeGroup *counts);

void
boards_explorer_row_show_move (BoardsExplorerRow *self, BoardsExplorerModel *model, guint index);

G_END_DECLS
