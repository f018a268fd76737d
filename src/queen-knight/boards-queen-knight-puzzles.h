/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-puzzle.h"

G_BEGIN_DECLS

#define BOARDS_QUEEN_KNIGHT_N_PUZZLES 40

/* The grade of a puzzle is the number of moves in which the queen catches the knight. Those of the
 * last grade are for the knight. */
BoardsPuzzle boards_queen_knight_get_puzzle (guint index);

G_END_DECLS
