/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-request.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LINK (boards_link_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLink, boards_link, BOARDS, LINK, GObject)

/* One connection to a server, from dialling until it is lost. It sends pings, and takes a server
 * that stops answering them for lost.
 *
 *   void "opened"  ()                     Requests can be sent.
 *   void "message" (JsonObject *message)
 *   void "lost"    (GError *error)        Nothing follows this. */

BoardsLink *boards_link_new (GUri *address);

/* How long either end may be silent, as the server gave it. */
void boards_link_set_silence (BoardsLink *self, guint milliseconds);

/* Does nothing unless it is open. */
void boards_link_send (BoardsLink *self, const BoardsRequest *request);

/* No signal follows this. */
void boards_link_close (BoardsLink *self);

G_END_DECLS
