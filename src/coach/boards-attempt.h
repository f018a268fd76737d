/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-parsed-puzzle.h"

G_BEGIN_DECLS

#define BOARDS_PUZZLE_STARS 3

/* What became of the last thing that the player did. */
typedef enum
{
  BOARDS_TRY_NONE,
  BOARDS_TRY_EXAMPLE,  /* The solution is being shown, or has just been */
  BOARDS_TRY_GOOD,     /* The move was played, with its reply */
  BOARDS_TRY_REPEATED, /* The move had been found already */
  BOARDS_TRY_WRONG,    /* The move was not played, and has a refutation */
} BoardsTry;

#define BOARDS_TYPE_ATTEMPT (boards_attempt_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAttempt, boards_attempt, BOARDS, ATTEMPT, GObject)

/* One player's attempt at a puzzle, a step of a lesson or an exercise of the help.
 *
 * It can show a line: the moves are played in its game one by one, and then the game goes back to
 * the start.
 *
 *   void "judged"  ()  A move has been judged; see boards_attempt_get_last_try().
 *   void "rewound" ()  A line has been shown, and the start is back. */

/* Fails if the puzzle's position or solution is not legal. */
BoardsAttempt *boards_attempt_new (BoardsRules *rules, const BoardsPuzzle *puzzle, GError **error);

/* Judges with this engine in place of its own, so that open tables serve many attempts. */
void boards_attempt_set_engine (BoardsAttempt *self, BoardsEngine *engine);

/* For BOARDS_GOAL_RECORDED, before the first move: follows a tree of solutions, which it copies.
 * Each of its lines ends on the solver's move, within BOARDS_MAX_LINE moves. A move of the solver's
 * in it is right, unless it is marked "?". Where it has several replies, `defence` counts round
 * them. */
void boards_attempt_set_solutions (BoardsAttempt *self, const BoardsRecord *record, guint defence);

/* The node of those solutions that has been reached, or NULL once play has left them. */
const BoardsNode *boards_attempt_get_solution_node (BoardsAttempt *self);

const BoardsParsedPuzzle *boards_attempt_get_puzzle (BoardsAttempt *self);

/* The right moves so far, with their replies. The caller may move its cursor, but plays no move. */
BoardsGame *boards_attempt_get_game (BoardsAttempt *self);

/* Playing */

/* Judges a legal move at the end of the game, and emits "judged" later. It drops any move that is
 * still being judged, as boards_attempt_cancel() does. */
void boards_attempt_try (BoardsAttempt *self, const BoardsMove *move);
void boards_attempt_cancel (BoardsAttempt *self);

/* Takes back the last good move and its reply. `remaining` is what boards_attempt_get_remaining()
 * gave before that move. */
void boards_attempt_take_back (BoardsAttempt *self, const BoardsLine *remaining);

/* The rules refused this path. That is a wrong move if the goal is to make a legal one. */
void boards_attempt_note_refusal (BoardsAttempt *self, const BoardsPath *path);

BoardsTry boards_attempt_get_last_try (BoardsAttempt *self);

/* The last wrong move, with the best play after it. */
const BoardsLine *boards_attempt_get_refutation (BoardsAttempt *self);

/* The rest of a best solution. */
const BoardsLine *boards_attempt_get_remaining (BoardsAttempt *self);

gboolean boards_attempt_is_solved (BoardsAttempt *self);

/* The solver's moves so far, or the moves found. */
guint boards_attempt_count_moves (BoardsAttempt *self);

/* The squares that the solver has landed on so far, or on which the moves found end. */
BoardsSquareSet boards_attempt_get_visited (BoardsAttempt *self);

/* Showing a line */

void boards_attempt_show_example (BoardsAttempt *self);
void boards_attempt_show_refutation (BoardsAttempt *self);
gboolean boards_attempt_is_showing (BoardsAttempt *self);

/* Goes back to the start at once, if a line is being shown. */
void boards_attempt_stop_showing (BoardsAttempt *self);

/* Stars */

/* Each wrong move and each hint costs one. So do moves beyond the fewest, or two if there are more
 * than two of them. The last star is never lost. */
guint boards_attempt_get_stars (BoardsAttempt *self);

/* Counts a hint, and returns its step in this position, from 1. Steps after `last_step` are free.
 */
guint boards_attempt_take_hint (BoardsAttempt *self, guint last_step);

/* The hints that have cost a star. An attempt can begin with those of an earlier one. */
guint boards_attempt_get_hints (BoardsAttempt *self);
void boards_attempt_set_hints (BoardsAttempt *self, guint n_hints);

G_END_DECLS
