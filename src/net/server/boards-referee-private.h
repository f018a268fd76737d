/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-referee.h"

G_BEGIN_DECLS

/* Shared by boards-referee.c (seats and rounds), boards-referee-time.c (clocks, absence and
 * idleness) and boards-referee-requests.c (what players ask). */

#define NEVER G_MAXINT64

struct _BoardsReferee
{
  BoardsRoomState *state;
  GArray *history; /* Of BoardsPosition: those of the round in play, or none */

  GTimeSpan away_time;
  gint64 return_by[BOARDS_N_SEATS]; /* For a player who is away */
  gint64 counted_until;             /* The mover's clock runs from then, which may be NEVER. */
  guint next_offer[BOARDS_N_SEATS]; /* The first ply at which a player may offer a draw */

  GTimeSpan idle_time; /* 0 if there is no limit */
  gboolean is_automatic;
  gint64 waiting_since; /* The last move, or what else made it somebody's turn to act */
};

static inline guint
get_round (BoardsReferee *self)
{
  return self->state->rounds->len - 1;
}

static inline gboolean
is_playing (BoardsReferee *self)
{
  return self->history->len > 0;
}

static inline guint
get_ply (BoardsReferee *self)
{
  return self->history->len - 1;
}

static inline const BoardsPosition *
get_position (BoardsReferee *self)
{
  return &g_array_index (self->history, BoardsPosition, get_ply (self));
}

static inline BoardsSeat
get_mover (BoardsReferee *self)
{
  return boards_room_state_get_side (self->state, BOARDS_FIRST_SEAT, get_round (self)) ==
                 get_position (self)->turn
             ? BOARDS_FIRST_SEAT
             : BOARDS_SECOND_SEAT;
}

void boards_referee_begin_round (BoardsReferee *self, gint64 now);
void boards_referee_end_round (BoardsReferee *self, BoardsOutcome outcome);
void
boards_referee_forfeit (BoardsReferee *self, BoardsSeat loser, BoardsEnding ending, gint64 now);

/* For the player who is now to move. */
void boards_referee_start_clock (BoardsReferee *self, gint64 now);

/* Brings the times in the state up to `now`, and acts on none of them. */
void boards_referee_count_time (BoardsReferee *self, gint64 now);

/* Whether the opponent may claim the match. */
gboolean boards_referee_is_idle (BoardsReferee *self, BoardsSeat seat);

G_END_DECLS
