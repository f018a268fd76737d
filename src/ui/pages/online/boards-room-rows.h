/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-listing.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ROOM_ROWS (boards_room_rows_get_type ())
G_DECLARE_FINAL_TYPE (BoardsRoomRows, boards_room_rows, BOARDS, ROOM_ROWS, GtkWidget)

/* A list of the lobby's, with a button for each room. It activates lobby.join for an invitation and
 * lobby.watch for a game, with the room's id. */

/* A room that was there already keeps its button and its place, so that nothing moves under the
 * pointer or the focus for nothing. `own_id`, which may be NULL, is left out. With no room to show,
 * it is hidden. */
void boards_room_rows_show (BoardsRoomRows *self, const BoardsRoomList *list, const char *own_id);

G_END_DECLS
