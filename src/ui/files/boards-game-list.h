/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_LIST (boards_game_list_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameList, boards_game_list, BOARDS, GAME_LIST, GtkWidget)

/* A list of games of any length: only the rows near the view are widgets.
 *
 *   void "setup"  (BoardsGameRow *row)                 A row was made.
 *   void "bind"   (BoardsGameRow *row, GObject *item)  It has to show this item.
 *   void "chosen" (GObject *item)                      Enter or a click. */

/* The icon and the text stand in for a model that is empty. */
GtkWidget *boards_game_list_new (const char *name, const char *empty_icon, const char *empty_text);

/* Until it has a model, the list shows nothing at all. */
void boards_game_list_set_model (BoardsGameList *self, GListModel *model);

/* The item of the row that `widget` is or lies in, or NULL. The model owns it. */
gpointer boards_game_list_find_item (BoardsGameList *self, GtkWidget *widget);

/* The row that gtk_widget_grab_focus() goes to. Choosing a row sets it too. */
void boards_game_list_set_focus_position (BoardsGameList *self, guint position);

G_END_DECLS
