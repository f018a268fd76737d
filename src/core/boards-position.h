/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BOARDS_SIZE 8
#define BOARDS_N_SQUARES 64
#define BOARDS_N_SIDES 2

/* Squares count from 0 in reading order, as White sees the board: a8 is 0 and h1 is 63. */
typedef guint8 BoardsSquare;
#define BOARDS_NO_SQUARE ((BoardsSquare) 0xff)

/* Bit n stands for square n. */
typedef guint64 BoardsSquareSet;

/* BOARDS_NO_PIECE, or 1 plus an index into the game's table of pieces. */
typedef guint8 BoardsPiece;
#define BOARDS_NO_PIECE ((BoardsPiece) 0)

typedef enum
{
  BOARDS_WHITE,
  BOARDS_BLACK,
} BoardsSide;

/* A plain value: copy it by assignment. */
typedef struct
{
  BoardsPiece squares[BOARDS_N_SQUARES];
  BoardsSide turn;
  guint move_number; /* From 1, as the game's notation counts moves */
  guint quiet_plies; /* Since the last move that can never be reversed */
} BoardsPosition;

static inline BoardsSquare
boards_square_at (guint column, guint row)
{
  return (BoardsSquare) (row * BOARDS_SIZE + column);
}

static inline guint
boards_square_column (BoardsSquare square)
{
  return square % BOARDS_SIZE;
}

static inline guint
boards_square_row (BoardsSquare square)
{
  return square / BOARDS_SIZE;
}

/* The square that is so many columns and rows away, or BOARDS_NO_SQUARE off the board. */
static inline BoardsSquare
boards_square_step (BoardsSquare square, int columns, int rows)
{
  guint column = boards_square_column (square) + (guint) columns;
  guint row = boards_square_row (square) + (guint) rows;

  return column < BOARDS_SIZE && row < BOARDS_SIZE ? boards_square_at (column, row)
                                                   : BOARDS_NO_SQUARE;
}

static inline BoardsSquareSet
boards_square_bit (BoardsSquare square)
{
  return (BoardsSquareSet) 1 << (square % BOARDS_N_SQUARES);
}

static inline gboolean
boards_square_set_has (BoardsSquareSet set, BoardsSquare square)
{
  return square < BOARDS_N_SQUARES && (set & boards_square_bit (square)) != 0;
}

static inline BoardsSide
boards_side_other (BoardsSide side)
{
  return side == BOARDS_WHITE ? BOARDS_BLACK : BOARDS_WHITE;
}

/* Whether the pieces and the side to move are the same. The counts may differ. */
gboolean boards_position_same (const BoardsPosition *a, const BoardsPosition *b);

G_END_DECLS
