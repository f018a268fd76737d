/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-relay.h"
#include "boards-ticket.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_VISIT (boards_visit_get_type ())
G_DECLARE_FINAL_TYPE (BoardsVisit, boards_visit, BOARDS, VISIT, GObject)

/* The user's stay on a server, which may be one that it hosts. It writes their matches to the
 * history, and keeps the ticket. If it ends during a match, the ticket stays for the next run.
 *
 *   void "problem" (const char *message)  Something to tell the player. */

/* Fails only if it has to host and cannot. */
BoardsVisit *
boards_visit_new (const BoardsTicket *ticket, BoardsAutosave *autosave, GError **error);

BoardsClient *boards_visit_get_client (BoardsVisit *self);
BoardsRelay *boards_visit_get_relay (BoardsVisit *self);

/* The addresses that others may join, or NULL if it does not host. */
GStrv boards_visit_list_addresses (BoardsVisit *self);

/* Whether it hosts, and anybody but the user is connected. */
gboolean boards_visit_has_guests (BoardsVisit *self);

/* Whether the user has a seat at a match that is not over. */
gboolean boards_visit_is_playing (BoardsVisit *self);

/* Leaves the room, which resigns such a match. */
void boards_visit_leave_room (BoardsVisit *self);

G_END_DECLS
