/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-client.h"
#include "boards-match.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_MATCH (boards_online_match_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineMatch, boards_online_match, BOARDS, ONLINE_MATCH, GObject)

/* Plays a client's room as a BoardsMatch, so that those who show or play one need no other code for
 * a game online. It brings the match to the server's state, one step at a time, and sends what the
 * player here does until the server has it. That player has the match's first seat.
 *
 *   void "match-changed" ()  There is another match, or none.
 *   void "updated"       ()  The server sent a new state, which the match may not show yet. */

/* `player` takes any seat that the client gets. */
BoardsOnlineMatch *boards_online_match_new (BoardsClient *client, BoardsPlayer *player);

BoardsClient *boards_online_match_get_client (BoardsOnlineMatch *self);

/* NULL unless the client is in a room that has begun. */
BoardsMatch *boards_online_match_get_match (BoardsOnlineMatch *self);

/* The match as the server last gave it. NULL when the match is, and valid until the next update. */
const BoardsMatchData *boards_online_match_get_data (BoardsOnlineMatch *self);

/* The rest need a match. */

gboolean boards_online_match_is_watching (BoardsOnlineMatch *self);

/* `seat` is one of the match's. */
const BoardsSeatState *boards_online_match_get_seat (BoardsOnlineMatch *self, BoardsSeat seat);

/* Sends BOARDS_REQUEST_RESIGN or a kind after it. A resignation or readiness is repeated after a
 * lost connection. */
void boards_online_match_ask (BoardsOnlineMatch *self, BoardsRequestKind kind);

G_END_DECLS
