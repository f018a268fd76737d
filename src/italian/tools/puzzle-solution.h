/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "tool.h"

G_BEGIN_DECLS

/* Works out whether a position is a puzzle. The solver starts with no more pieces than the other
 * side, has just one winning move at each turn, and ends with a capture that puts it ahead. */

#define PUZZLE_ENDING_PIECES 6

typedef enum
{
  PUZZLE_COMBINATION, /* The first move forces a capture */
  PUZZLE_QUIET,       /* It leaves the other side free to choose */
  PUZZLE_ENDING,      /* Either, with at most PUZZLE_ENDING_PIECES */
  PUZZLE_N_KINDS,
} PuzzleKind;

PuzzleKind puzzle_get_kind (const ItalianBoard *board, const ItalianVariation *solution);

/* The pieces that the side to move has more than the other. */
int puzzle_count_lead (const ItalianBoard *board);

/* Looks for a solution of that kind with short searches. puzzle_confirm() has the last word. */
gboolean puzzle_propose_solution (Tool *tool,
                                  const ItalianBoard *board,
                                  PuzzleKind kind,
                                  ItalianVariation *solution);

/* Whether each of the solver's moves wins and no other does, by the tables or else by a search. The
 * first move gets all of `nodes`. The later ones, which are nearer the end, get an eighth. */
gboolean
puzzle_confirm (Tool *tool, ItalianBoard board, const ItalianVariation *solution, int nodes);

G_END_DECLS
