/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MOVE_LIST_VIEW (boards_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMoveListView, boards_move_list_view, BOARDS, MOVE_LIST_VIEW, GtkWidget)

/* The move list. A click goes to a move. It is one Tab stop, where the arrow keys step through the
 * game with the actions of the BoardsGamePanel that holds it.
 *
 *   void "menu-requested" (double x, double y)  A right click or a long press there chose a move.
 *                                               Without a handler, neither does anything. */

void boards_move_list_view_set_game (BoardsMoveListView *self, BoardsGame *game);

/* For after a change to the record's marks or comments, which the game does not signal. */
void boards_move_list_view_refresh (BoardsMoveListView *self);

/* Underlines a move and those that follow it, as not yet in the game. NULL underlines none. */
void boards_move_list_view_set_tried (BoardsMoveListView *self, const BoardsNode *first);

/* Keeps the variation that begins with `first` in view until the cursor moves. NULL does nothing.
 */
void boards_move_list_view_reveal_line (BoardsMoveListView *self, const BoardsNode *first);

G_END_DECLS
