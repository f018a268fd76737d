/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-match-data.h"
#include "boards-protocol.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_PRESENCE_EMPTY, /* Nobody has taken the seat yet. */
  BOARDS_PRESENCE_HERE,
  BOARDS_PRESENCE_AWAY,
  BOARDS_PRESENCE_LEFT,
} BoardsPresence;

typedef struct
{
  char name[BOARDS_NAME_SIZE];
  BoardsPresence presence;
  guint grace;    /* The milliseconds that an absent player has left in which to return */
  guint clock;    /* In milliseconds */
  gboolean ready; /* For the next round, or a rematch */
  gboolean offers_draw;

  /* Whether the match waits for this player, with no clock to end it, and the milliseconds after
   * which the opponent may send BOARDS_REQUEST_CLAIM. */
  gboolean is_awaited;
  guint patience;

  char person[BOARDS_PERSON_ID_LENGTH + 1]; /* Empty if the server gave none */
} BoardsSeatState;

typedef struct
{
  GString *moves; /* In BOARDS_NOTATION_FULL, with spaces between */
  BoardsOutcome outcome;
} BoardsRoundState;

/* All that players and watchers know of a room. The server sends it whole after every change, so
 * a client that comes back needs nothing else. It is also what the server stores. */
typedef struct
{
  char id[BOARDS_ROOM_ID_LENGTH + 1];
  char code[BOARDS_CODE_LENGTH + 1]; /* Empty unless the room is private */
  BoardsRules *rules;
  BoardsTimeControl control;
  gboolean any_clock; /* Whether the player who is yet to come may choose it */
  BoardsOpeningChoice opening;
  const BoardsOpening *drawn; /* The opening that each round of this match begins with, or NULL */

  /* Whom a challenge waits for. Both are empty in any other room, and once it has begun. */
  char challenged[BOARDS_PERSON_ID_LENGTH + 1];
  char challenged_name[BOARDS_NAME_SIZE];

  /* A tournament's game has no rematch. Its round and its board count from 0. */
  gboolean in_tournament;
  guint tournament_round;
  guint board;

  guint match;                           /* How many were played here before this one */
  guint began;                           /* In seconds since 1970 */
  GArray *rounds;                        /* Of BoardsRoundState: none until both seats are taken */
  gboolean running;                      /* Whether the clock of the player to move runs */
  BoardsSeatState seats[BOARDS_N_SEATS]; /* Whoever opened the room has the first. */
} BoardsRoomState;

BoardsRoomState *boards_room_state_new (BoardsRules *rules, BoardsTimeControl control);
void boards_room_state_free (BoardsRoomState *self);

/* The moves are not checked: boards_room_state_replay() does that. */
BoardsRoomState *boards_room_state_read (JsonObject *message, GError **error);
char *boards_room_state_write (const BoardsRoomState *self);

static inline gboolean
boards_room_state_has_begun (const BoardsRoomState *self)
{
  return self->rounds->len > 0;
}

static inline BoardsRoundState *
boards_room_state_get_round (const BoardsRoomState *self, guint round)
{
  return &g_array_index (self->rounds, BoardsRoundState, round);
}

/* The choice that gives this match's opening. */
BoardsOpeningChoice boards_room_state_get_drawn_choice (const BoardsRoomState *self);

void boards_room_state_add_round (BoardsRoomState *self);

/* The players swap sides after each round and each match. */
BoardsSide boards_room_state_get_side (const BoardsRoomState *self, BoardsSeat seat, guint round);

/* For a room that has begun. */
BoardsMatchState boards_room_state_get_progress (const BoardsRoomState *self);

/* Whether it has a match that is not over. */
static inline gboolean
boards_room_state_is_undecided (const BoardsRoomState *self)
{
  return boards_room_state_has_begun (self) &&
         boards_room_state_get_progress (self) != BOARDS_MATCH_OVER;
}

/* The match of a room that has begun, with `own` as its first seat. Fails if the moves
 * and results are not those of a match. */
BoardsMatchData *
boards_room_state_replay (const BoardsRoomState *self, BoardsSeat own, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsRoomState, boards_room_state_free)

G_END_DECLS
