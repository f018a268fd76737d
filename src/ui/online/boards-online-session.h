/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-online-match.h"
#include "boards-saved-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_SESSION (boards_online_session_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineSession, boards_online_session, BOARDS, ONLINE_SESSION, GObject)

/* The user's stay on a server, which may be one that it hosts. It writes their matches to the
 * history, and keeps the ticket. If it ends during a match, the ticket stays for the next run.
 *
 *   void "problem" (const char *message)  Something to tell the player. */

/* Fails only if it has to host and cannot. */
BoardsOnlineSession *boards_online_session_new (const BoardsSavedSession *ticket,
                                                BoardsAutosave *autosave,
                                                GError **error);

BoardsClient *boards_online_session_get_client (BoardsOnlineSession *self);
BoardsOnlineMatch *boards_online_session_get_relay (BoardsOnlineSession *self);

/* The addresses that others may join, or NULL if it does not host. */
GStrv boards_online_session_list_addresses (BoardsOnlineSession *self);

/* Whether it hosts, and anybody but the user is connected. */
gboolean boards_online_session_has_guests (BoardsOnlineSession *self);

/* Whether the user has a seat at a match that is not over. */
gboolean boards_online_session_is_playing (BoardsOnlineSession *self);

/* Leaves the room, which resigns such a match. */
void boards_online_session_leave_room (BoardsOnlineSession *self);

G_END_DECLS
