/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* A BoardsPuzzle with its notation read. A plain value, which keeps none of the puzzle's strings
 * but its task. */
typedef struct
{
  BoardsRules *rules;
  BoardsGoal goal;
  const char *task;
  gboolean danger;
  BoardsPosition start;
  BoardsSquareSet squares;
  BoardsMove mistake; /* With an empty path if there is none */
  BoardsLine solution;
  guint n_moves; /* The solver's, in the solution */
  guint spare_moves;
} BoardsParsedPuzzle;

/* Fails if the puzzle has a position, a square or a move that the rules do not accept. Without a
 * solution, it gets the first legal move as one. */
gboolean boards_parsed_puzzle_init (BoardsParsedPuzzle *self,
                                    BoardsRules *rules,
                                    const BoardsPuzzle *puzzle,
                                    GError **error);

/* Makes a move, after which the turn passes unless the other side stands still. */
void boards_parsed_puzzle_apply (const BoardsParsedPuzzle *self,
                                 BoardsPosition *position,
                                 const BoardsMove *move);

/* Adds the squares of a list, with spaces between their names, to `squares`. NULL is empty. */
gboolean boards_parse_squares (BoardsRules *rules,
                               const char *list,
                               BoardsSquareSet *squares,
                               GError **error);

/* The squares that a move lands on. */
BoardsSquareSet boards_find_landings (const BoardsMove *move);

G_END_DECLS
