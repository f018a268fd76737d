/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-puzzle.h"

G_BEGIN_DECLS

#define ITALIAN_N_FIRST_PUZZLES 24

/* A constant, for BoardsGameInfo */
enum
{
  ITALIAN_LAST_FIRST_PUZZLE = ITALIAN_N_FIRST_PUZZLES - 1,
#define PUZZLE(id, ...) ITALIAN_PUZZLE_##id,
#include "data/puzzles.inc"
#undef PUZZLE
  ITALIAN_N_PUZZLES
};

/* The easiest first. Its strings are static. */
BoardsPuzzle italian_get_puzzle (guint index);

G_END_DECLS
