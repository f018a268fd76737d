/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-autosave.h"
#include "boards-online-homework.h"
#include "boards-online-match.h"
#include "boards-online-people.h"
#include "boards-online-tournament.h"
#include "boards-saved-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_SESSION (boards_online_session_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineSession, boards_online_session, BOARDS, ONLINE_SESSION, GObject)

/* The user's connection to a server, which it may also host. It writes their matches to the history
 * and keeps the saved session up to date. It ends with its last reference; if that is during a
 * match, the saved session stays for the next run. The read-only properties are "connected" and
 * "playing".
 *
 *   void "problem" (const char *message)  Something to tell the player. */

/* Copies `saved`. Cancel only from the calling thread; it has no effect after the finish. */
void boards_online_session_new_async (const BoardsSavedSession *saved,
                                      BoardsAutosave *autosave,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* The session begins to connect now, and emits no signal before the next main loop iteration. It
 * fails only if it was cancelled, or has to host and cannot. The latter deletes the saved session
 * that was being resumed. */
BoardsOnlineSession *boards_online_session_new_finish (GAsyncResult *result, GError **error);

/* Blocks until the hosts of ended sessions have closed their database, for a program that is about
 * to exit. The saved session and the history are written by the autosave's store. */
void boards_online_session_flush (void);

BoardsClient *boards_online_session_get_client (BoardsOnlineSession *self);
BoardsOnlineMatch *boards_online_session_get_online_match (BoardsOnlineSession *self);
BoardsOnlinePeople *boards_online_session_get_people (BoardsOnlineSession *self);
BoardsOnlineTournament *boards_online_session_get_tournament (BoardsOnlineSession *self);
BoardsOnlineHomework *boards_online_session_get_homework (BoardsOnlineSession *self);

/* The addresses that others may join, for the caller to free, or NULL if it does not host. */
GStrv boards_online_session_list_addresses (BoardsOnlineSession *self);

/* Whether it hosts, and anybody but the user is connected. */
gboolean boards_online_session_has_guests (BoardsOnlineSession *self);

gboolean boards_online_session_is_connected (BoardsOnlineSession *self);

/* Whether the user has a seat at a match that is not over. */
gboolean boards_online_session_is_playing (BoardsOnlineSession *self);

/* Leaves the room, which resigns such a match. */
void boards_online_session_leave_room (BoardsOnlineSession *self);

G_END_DECLS
