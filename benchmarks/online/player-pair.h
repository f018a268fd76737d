/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-state.h"
#include "web-socket.h"

G_BEGIN_DECLS

/* Both players of one room. They play random moves, and a rematch whenever a game ends. */
typedef struct _PlayerPair PlayerPair;

/* Called when a move has reached the opponent, with the time that it was due. */
typedef void (*PlayerPairFunc) (gint64 due, gpointer data);

PlayerPair *
player_pair_new (BoardsRules *rules, guint32 seed, PlayerPairFunc on_relayed, gpointer data);
void player_pair_free (PlayerPair *self);

void player_pair_seat (PlayerPair *self, BoardsSeat seat, WebSocket *socket);

/* Asks for one more move. It is sent now, or as soon as both players have seen the one before. */
gboolean player_pair_add_move (PlayerPair *self, gint64 due, GError **error);

/* Takes what the server has told one player. Fails if a player is not there, or if it has a move
 * that was not sent. */
gboolean player_pair_update (PlayerPair *self,
                             BoardsSeat seat,
                             const BoardsRoomState *state,
                             GError **error);

G_END_DECLS
