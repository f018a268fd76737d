/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_LIST (boards_game_list_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameList, boards_game_list, BOARDS, GAME_LIST, GtkWidget)

/* A list of games of any length: only the rows near the view are widgets. The row with the focus is
 * the cursor of its page's "model". It shows nothing until it has "items", and "empty-icon" with
 * "empty-text" while there are none. Its "label" names it. The items may be a GtkSelectionModel.
 *
 *   void "setup"        (GtkWidget *row)                 A row was made.
 *   void "bind"         (GtkWidget *row, GObject *item)  It has to show this item, which is new to
 *                                                        it or has notified a property.
 *   void "chosen"       (GObject *item)                  Enter or a click.
 *   void "cursor-moved" (GObject *item)                  NULL if the list is empty. */

/* Rows are cards of the type BoardsGameRow at first. Those of any other type fill the whole
 * width, and are chosen by a double click. */
void boards_game_list_set_row_type (BoardsGameList *self, GType row_type);

/* The item of the row that `widget` is or lies in, or NULL. The list owns it. */
gpointer boards_game_list_find_item (BoardsGameList *self, GtkWidget *widget);

G_END_DECLS
