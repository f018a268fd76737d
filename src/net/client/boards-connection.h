/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-request.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CONNECTION (boards_connection_get_type ())
G_DECLARE_FINAL_TYPE (BoardsConnection, boards_connection, BOARDS, CONNECTION, GObject)

/* One connection to a server, from connecting until it is lost. It sends pings, and counts as lost
 * if the server stops answering them or sends a message of more than 1 MiB.
 *
 *   void "opened"  ()                     Requests can be sent.
 *   void "message" (JsonObject *message)
 *   void "lost"    (GError *error)        Nothing follows this. */

BoardsConnection *boards_connection_new (GUri *address);

/* How long either end may be silent, as the server gave it. */
void boards_connection_set_silence (BoardsConnection *self, guint milliseconds);

/* Does nothing unless it is open. */
void boards_connection_send (BoardsConnection *self, const BoardsRequest *request);
void boards_connection_send_object (BoardsConnection *self, JsonObject *message);

/* No signal follows this. */
void boards_connection_close (BoardsConnection *self);

G_END_DECLS
