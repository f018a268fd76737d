/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-session.h"

G_BEGIN_DECLS

/* What the tournament's pages read from a session. What is returned is valid until the tournament's
 * next signal, and is NULL if there is no such thing. */

const BoardsTournamentState *boards_session_get_tournament_state (BoardsOnlineSession *session);
const BoardsTournament *boards_session_get_tournament_data (BoardsOnlineSession *session);

/* Of the last round, and only while the boards are followed. */
const BoardsLiveBoard *boards_session_find_live_board (BoardsOnlineSession *session, guint board);

/* For a live board that has a room, while the user is not playing. */
void boards_session_watch_board (BoardsOnlineSession *session, guint board);

guint boards_session_get_own_entrant (BoardsOnlineSession *session);
gboolean boards_session_is_organizer (BoardsOnlineSession *session);

G_END_DECLS
