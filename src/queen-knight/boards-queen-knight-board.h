/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-move.h"
#include "boards-outcome.h"

G_BEGIN_DECLS

/* White has the queen and Black the knight, so a side also names its piece. */
#define BOARDS_QUEEN BOARDS_WHITE
#define BOARDS_KNIGHT BOARDS_BLACK

/* How many moves the queen has to catch the knight. */
#define BOARDS_QUEEN_MOVE_LIMIT 15u

static inline BoardsPiece
boards_queen_knight_piece (BoardsSide side)
{
  return (BoardsPiece) (side + 1);
}

/* The square of a side's piece, or BOARDS_NO_SQUARE if it has been captured. */
BoardsSquare boards_queen_knight_find (const BoardsPosition *position, BoardsSide side);

/* The squares that a side's piece reaches from `from`. The queen goes no further than `obstacle`,
 * which is BOARDS_NO_SQUARE for an empty board. */
BoardsSquareSet
boards_queen_knight_reach (BoardsSide side, BoardsSquare from, BoardsSquare obstacle);

/* The squares on which the other piece could capture that of the side to move. */
BoardsSquareSet boards_queen_knight_danger (const BoardsPosition *position);

/* How many moves the queen has made. */
guint boards_queen_knight_count_moves (const BoardsPosition *position);

BoardsOutcome boards_queen_knight_get_outcome (const BoardsPosition *position);

gboolean boards_queen_knight_is_over (const BoardsPosition *position);

/* Replaces the contents of `moves`. A finished round has none. */
void boards_queen_knight_list_moves (const BoardsPosition *position, BoardsMoveList *moves);

void boards_queen_knight_apply (BoardsPosition *position, const BoardsMove *move);

G_END_DECLS
