/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* A move that a player is entering square by square. A plain value. */
typedef struct
{
  BoardsRules *rules; /* Not owned */
  BoardsPosition position;
  BoardsPath path;        /* The squares so far; empty until a piece is picked up */
  BoardsMoveList choices; /* The legal moves that are still possible */
  gboolean just_refused;
  BoardsSquare refused_piece; /* One that the player has just tried to pick up, and cannot */
} BoardsSelection;

typedef enum
{
  BOARDS_STEP_PICKED_UP,
  BOARDS_STEP_PUT_BACK,
  BOARDS_STEP_JUMPED,    /* One jump of a longer capture */
  BOARDS_STEP_AMBIGUOUS, /* Several captures end there, and only they are left in `choices` */
  BOARDS_STEP_COMPLETE,  /* The move is the only one left in `choices` */
  BOARDS_STEP_REFUSED,
} BoardsStep;

void
boards_selection_init (BoardsSelection *self, BoardsRules *rules, const BoardsPosition *position);

/* Puts the piece back. */
void boards_selection_clear (BoardsSelection *self);

/* Takes the next square that the player chose. Fills `refusal` for BOARDS_STEP_REFUSED. */
BoardsStep
boards_selection_step (BoardsSelection *self, BoardsSquare square, BoardsRefusal *refusal);

/* Picks up the piece that a player means who chooses `square` with none in hand: the only one that
 * can go there, or else the side's only piece. Does nothing if there is no such piece. */
void boards_selection_pick_up_for (BoardsSelection *self, BoardsSquare square);

/* The square of the selected piece, or BOARDS_NO_SQUARE. */
BoardsSquare boards_selection_get_square (const BoardsSelection *self);

/* The squares that the selected piece can go to next or end on, by captures or by other moves. */
BoardsSquareSet boards_selection_get_targets (const BoardsSelection *self, gboolean capturing);

/* The pieces that it has jumped so far. */
BoardsSquareSet boards_selection_get_jumped (const BoardsSelection *self);

G_END_DECLS
