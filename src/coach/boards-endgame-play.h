/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* A draw that is kept for this many of the player's moves is held. */
#define BOARDS_MOVES_TO_HOLD 15

/* Plays an ending from an engine's tables, without its search. It reads the disk, so it belongs
 * in a worker thread. */
typedef struct
{
  BoardsRules *rules;
  BoardsEngine *engine;
  BoardsGoal goal; /* One for which boards_goal_is_endgame() */
  GArray *history; /* Of BoardsPosition, from the start to the player's turn */
} BoardsEndgamePlay;

typedef enum
{
  BOARDS_SLIP_NO_TABLES, /* The move cannot be judged */
  BOARDS_SLIP_LOSES,
  BOARDS_SLIP_DRAWS,
  BOARDS_SLIP_TOO_SLOW, /* It would win but for the move limit */
  BOARDS_SLIP_REPEATS,
} BoardsSlip;

void boards_endgame_play_init (BoardsEndgamePlay *self,
                               BoardsRules *rules,
                               BoardsEngine *engine,
                               BoardsGoal goal,
                               const BoardsPosition *history,
                               guint n_positions);
void boards_endgame_play_clear (BoardsEndgamePlay *self);

/* Adds a legal move to the history. */
void boards_endgame_play_push (BoardsEndgamePlay *self, const BoardsMove *move);

/* Gives the player's best move, and returns how many legal moves let the result slip. */
guint boards_endgame_play_find_best (BoardsEndgamePlay *self, BoardsMove *best);

/* Whether a legal move keeps the player's result. `line` receives the move and the Robot's reply,
 * if it has one, and then the player's best move if the result is kept and play goes on. In that
 * case its solution is that of the position after the reply.
 *
 * For a slip, the verdict of `line` is what the move gives by the tables, and its distance is that
 * of a win which only the move limit prevents, or else 0. */
gboolean
boards_endgame_play_judge (BoardsEndgamePlay *self, const BoardsMove *move, BoardsLine *line);

/* Why the first move of a line that was judged a slip is one. It reads no file. */
BoardsSlip boards_endgame_explain_slip (const BoardsLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BoardsEndgamePlay, boards_endgame_play_clear)

G_END_DECLS
