/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-puzzle.h"

G_BEGIN_DECLS

#define BOARDS_QUEEN_KNIGHT_PUZZLES_PER_GRADE 5

/* The grade of a puzzle is the number of moves in which the queen catches the knight. */
extern const BoardsPuzzle
    boards_queen_knight_puzzles[BOARDS_PUZZLE_MAX_GRADE * BOARDS_QUEEN_KNIGHT_PUZZLES_PER_GRADE];

G_END_DECLS
