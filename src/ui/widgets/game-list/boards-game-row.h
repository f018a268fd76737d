/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-summary.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_ROW (boards_game_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameRow, boards_game_row, BOARDS, GAME_ROW, GtkWidget)

/* One game in a BoardsGameList. */

/* Also names the list item that holds the row, which is what gets the focus. */
void boards_game_row_show (BoardsGameRow *self, const BoardsSummary *summary);

/* Only names that list item, for a row of any type. */
void boards_game_row_name_item (GtkWidget *row, const BoardsSummary *summary);

/* Adds an icon button at the end of the row. */
GtkWidget *boards_game_row_add_button (BoardsGameRow *self, const char *icon, const char *name);

G_END_DECLS
