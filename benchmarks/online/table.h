/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-state.h"
#include "line.h"

G_BEGIN_DECLS

/* Both players of one room. They play random moves, and a rematch whenever a game ends. */
typedef struct _Table Table;

/* Called when a move has reached the opponent, with the time that it was due. */
typedef void (*TableFunc) (gint64 due, gpointer data);

Table *table_new (BoardsRules *rules, guint32 seed, TableFunc on_relayed, gpointer data);
void table_free (Table *self);

void table_seat (Table *self, BoardsSeat seat, Line *line);

/* Asks for one more move. It is sent now, or as soon as both players have seen the one before. */
gboolean table_add_move (Table *self, gint64 due, GError **error);

/* Takes what the server has told one player. Fails if a player is not there, or if it has a move
 * that was not sent. */
gboolean table_update (Table *self, BoardsSeat seat, const BoardsRoomState *state, GError **error);

G_END_DECLS
