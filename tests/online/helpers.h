/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

#include "boards-json.h"
#include "boards-net-error.h"
#include "boards-room-state.h"
#include "fixtures.h"

G_BEGIN_DECLS

#define ROOM_ID "0123456789abcdef"
#define TOKEN ROOM_ID ROOM_ID ROOM_ID ROOM_ID

/* JSON that is written with apostrophes for its quotation marks. */
char *json_text (const char *text);
JsonObject *json_of (const char *text);

/* Writes a room and reads it again, as a client or a restarted server would. */
BoardsRoomState *copy_room (const BoardsRoomState *room);

/* Gives `server` the connections to a free port. libsoup 3.2's own listener leaks their sockets. */
GSocketService *serve_on_loopback (SoupServer *server, GUri **address);

G_END_DECLS
