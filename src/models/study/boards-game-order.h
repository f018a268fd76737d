/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_ORDER (boards_game_order_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameOrder, boards_game_order, BOARDS, GAME_ORDER, GObject)

/* The games before and after one game of a file, in the order of the list that it was chosen from.
 * Games that cannot be opened are passed over. A game that leaves the list keeps its place.
 *
 *   void "changed" () */

/* Takes the fields of a BOARDS_ROUTE_FILE_ENTRY that has a collection. */
BoardsGameOrder *boards_game_order_new (const BoardsRoute *route);

gboolean boards_game_order_has_neighbor (BoardsGameOrder *self, gboolean next);

/* Opens that game in the place of `page`, if there is one. */
void boards_game_order_open_neighbor (BoardsGameOrder *self, gboolean next, BoardsPageModel *page);

G_END_DECLS
