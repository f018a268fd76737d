/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-collection-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_TABLE (boards_game_table_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameTable, boards_game_table, BOARDS, GAME_TABLE, GtkWidget)

/* The games that a BoardsCollectionModel has found: a list of cards in a narrow window, and a table
 * in a wider one, with a preview beside or under it if there is room.
 *
 * It is no GtkColumnView, whose titles cannot take the focus on GTK 4.8, and whose cells a screen
 * reader would take for the squares of a board. */

/* Call it once. */
void boards_game_table_bind (BoardsGameTable *self, BoardsCollectionModel *model);

G_END_DECLS
