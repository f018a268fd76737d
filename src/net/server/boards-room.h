/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-peer.h"
#include "boards-people.h"
#include "boards-referee.h"

G_BEGIN_DECLS

/* A referee, and the peers that are sent its state. */
struct _BoardsRoom
{
  BoardsReferee *referee;
  const BoardsRoomState *state; /* The referee's */

  char *hashes[BOARDS_N_SEATS];        /* Of the tokens that hold the seats, or NULL */
  BoardsPeer *players[BOARDS_N_SEATS]; /* NULL for one who is not here */
  GPtrArray *watchers;
  BoardsPeer *invitee; /* The peer whom it challenges, or NULL */

  /* Private to the room manager */
  GQueue *queue;
  GList link;
  gint64 changed;
  BoardsQuota *quota;             /* The quota that counts it, or NULL */
  gboolean holds[BOARDS_N_SEATS]; /* Whether the directory keeps that player's name for it */
};

/* Takes the referee. */
BoardsRoom *boards_room_new (BoardsReferee *referee);

/* Anyone who is still in it is then in no room. */
void boards_room_free (BoardsRoom *self);

static inline gboolean
boards_room_is_private (const BoardsRoom *self)
{
  return self->state->code[0] != '\0';
}

/* One who stays after the end of a match is free. */
BoardsActivity boards_room_get_activity (const BoardsPeer *peer);

/* `peer` may be NULL. The old and the new invitee are sent their challenges. */
void boards_room_set_invitee (BoardsRoom *self, BoardsPeer *peer);

/* Returns FALSE for a watcher. */
gboolean boards_room_find_seat (BoardsRoom *self, BoardsPeer *peer, BoardsSeat *seat);

/* Each tells the peer that it has entered. A peer that had the seat is disconnected. */
void
boards_room_add_player (BoardsRoom *self, BoardsPeer *peer, BoardsSeat seat, const char *token);
void boards_room_add_watcher (BoardsRoom *self, BoardsPeer *peer);

void boards_room_remove (BoardsRoom *self, BoardsPeer *peer);

void boards_room_send_state (BoardsRoom *self, BoardsPeer *peer);
void boards_room_broadcast (BoardsRoom *self, const char *text);

G_END_DECLS
