/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-room-state.h"

G_BEGIN_DECLS

/* What a projector shows of a tournament's game, in progress or over. A plain value. */
typedef struct
{
  guint round; /* Of the tournament */
  guint board;
  char room[BOARDS_ROOM_ID_LENGTH + 1]; /* To watch it. Empty once it is over. */

  BoardsRules *rules;
  BoardsPosition position;
  gboolean has_move;
  BoardsPosition before; /* The position in which the last move was made */
  BoardsMove move;

  guint match_round;            /* In an odd one, the entrants have swapped sides. */
  guint clocks[BOARDS_N_SIDES]; /* In milliseconds, by the side that is being played */
  gboolean running;             /* Whether the clock of the side to move runs */
} BoardsLiveBoard;

/* Fills it in from a tournament's room. Returns FALSE if the moves are not legal. */
gboolean boards_live_board_init (BoardsLiveBoard *self, const BoardsRoomState *room);

/* An item of the "boards" message. */
gboolean boards_live_board_read (BoardsLiveBoard *self, JsonObject *object);
void boards_live_board_write (const BoardsLiveBoard *self, JsonObject *object);

G_END_DECLS
