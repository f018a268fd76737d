/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-move.h"

G_BEGIN_DECLS

/* Positions and moves as bitboards. Four bits that are never set (4, 13, 22 and 31) separate the
 * board's edges, so that a diagonal step is a shift by 4 or 5 from every square:
 *
 *    0  .  1  .  2  .  3  .
 *    .  5  .  6  .  7  .  8
 *    9  . 10  . 11  . 12  .
 *    . 14  . 15  . 16  . 17
 *   18  . 19  . 20  . 21  .
 *    . 23  . 24  . 25  . 26
 *   27  . 28  . 29  . 30  .
 *    . 32  . 33  . 34  . 35
 *
 * A "bit" is one of these; a "number" is the square's name, from 1 to 32. */

#define ITALIAN_N_BITS 36
#define ITALIAN_N_SQUARES 32
#define ITALIAN_MAX_PIECES 12
#define ITALIAN_DRAW_PLIES 80

typedef guint64 ItalianSet;

#define ITALIAN_ALL_SQUARES G_GUINT64_CONSTANT (0xf7fbfdfef)
#define ITALIAN_TOP_ROW G_GUINT64_CONSTANT (0x00000000f)
#define ITALIAN_BOTTOM_ROW G_GUINT64_CONSTANT (0xf00000000)

/* For small functions of the inner loops, which have to use their caller's instruction set. */
#define ITALIAN_INLINE static inline __attribute__ ((always_inline))

/* Compiles a static function once more for newer processors. The loader picks the copy to run. */
#ifdef ITALIAN_CPU_TARGET
#define ITALIAN_HOT __attribute__ ((target_clones (ITALIAN_CPU_TARGET, "default")))
#else
#define ITALIAN_HOT
#endif

/* The values of a BoardsPiece. */
enum
{
  ITALIAN_WHITE_MAN = 1,
  ITALIAN_WHITE_KING,
  ITALIAN_BLACK_MAN,
  ITALIAN_BLACK_KING,
};

typedef struct
{
  ItalianSet own; /* The pieces of the side to move */
  ItalianSet other;
  ItalianSet kings;
  BoardsSide turn;
} ItalianBoard;

/* As the side to move sees them. Men use only the first two. */
typedef enum
{
  ITALIAN_FORWARD_BY_4,
  ITALIAN_FORWARD_BY_5,
  ITALIAN_BACK_BY_4,
  ITALIAN_BACK_BY_5,
  ITALIAN_N_DIRECTIONS,
} ItalianDirection;

/* From the low end: the captured squares (32 bits, as the bottom row is never jumped), the origin
 * and the destination (6 bits each), and the direction of each jump (2 bits each). */
typedef guint64 ItalianMove;

#define ITALIAN_NO_MOVE ((ItalianMove) 0)
#define ITALIAN_MOVE_FROM_SHIFT 32
#define ITALIAN_MOVE_TO_SHIFT 38
#define ITALIAN_MOVE_JUMPS_SHIFT 44

ITALIAN_INLINE ItalianSet
italian_set_of (guint bit)
{
  return (ItalianSet) 1 << (bit % 64);
}

ITALIAN_INLINE guint
italian_set_count (ItalianSet set)
{
  return (guint) __builtin_popcountll (set);
}

/* The lowest bit of a set that is not empty. */
ITALIAN_INLINE guint
italian_set_first (ItalianSet set)
{
  return (guint) __builtin_ctzll (set);
}

/* How far a step moves a bit, modulo 64. */
ITALIAN_INLINE guint
italian_stride (BoardsSide side, ItalianDirection direction)
{
  guint stride = 4 + direction % 2;

  return (side == BOARDS_WHITE) == (direction < ITALIAN_BACK_BY_4) ? 64 - stride : stride;
}

/* Squares that leave the board end up outside ITALIAN_ALL_SQUARES. */
ITALIAN_INLINE ItalianSet
italian_set_step (ItalianSet set, guint stride)
{
  return set << (stride % 64) | set >> (-stride % 64);
}

/* The set as the player on the other side of the board sees it. */
ITALIAN_INLINE ItalianSet
italian_set_rotate (ItalianSet set)
{
  set = (set >> 1 & 0x5555555555555555) | (set & 0x5555555555555555) << 1;
  set = (set >> 2 & 0x3333333333333333) | (set & 0x3333333333333333) << 2;
  set = (set >> 4 & 0x0f0f0f0f0f0f0f0f) | (set & 0x0f0f0f0f0f0f0f0f) << 4;

  return __builtin_bswap64 (set) >> (64 - ITALIAN_N_BITS);
}

/* Closes the gaps: bit n - 1 of the result stands for the square with number n. */
ITALIAN_INLINE guint32
italian_set_pack (ItalianSet set)
{
  return (guint32) ((set & 0xf) | (set >> 1 & 0xff0) | (set >> 2 & 0xff000) |
                    (set >> 3 & 0xff00000) | (set >> 4 & 0xf0000000));
}

ITALIAN_INLINE ItalianSet
italian_set_unpack (guint32 packed)
{
  ItalianSet set = packed;

  return (set & 0xf) | (set & 0xff0) << 1 | (set & 0xff000) << 2 | (set & 0xff00000) << 3 |
         (set & 0xf0000000) << 4;
}

/* The rows that the men on `set` have gone up from the bottom one, added together. */
ITALIAN_INLINE guint
italian_set_advance (ItalianSet set)
{
  return italian_set_count (set & 0x783c1e0f) + 2 * italian_set_count (set & 0x7bc01ef) +
         4 * italian_set_count (set & 0x3dfef);
}

static inline guint
italian_number_from_bit (guint bit)
{
  return bit - (bit + 4) / 9 + 1;
}

static inline guint
italian_number_from_square (BoardsSquare square)
{
  return square / 2U + 1;
}

static inline BoardsSquare
italian_square_from_number (guint number)
{
  return (BoardsSquare) (2 * (number - 1) + (number - 1) / 4 % 2);
}

static inline BoardsSquare
italian_square_from_bit (guint bit)
{
  return italian_square_from_number (italian_number_from_bit (bit));
}

ITALIAN_INLINE ItalianMove
italian_move_new (guint from, guint to)
{
  return (ItalianMove) from << ITALIAN_MOVE_FROM_SHIFT | (ItalianMove) to << ITALIAN_MOVE_TO_SHIFT;
}

ITALIAN_INLINE guint
italian_move_from (ItalianMove move)
{
  return (guint) (move >> ITALIAN_MOVE_FROM_SHIFT) % 64;
}

ITALIAN_INLINE guint
italian_move_to (ItalianMove move)
{
  return (guint) (move >> ITALIAN_MOVE_TO_SHIFT) % 64;
}

ITALIAN_INLINE ItalianSet
italian_move_captured (ItalianMove move)
{
  return (guint32) move;
}

ITALIAN_INLINE ItalianDirection
italian_move_jump (ItalianMove move, guint index)
{
  return (ItalianDirection) ((move >> (ITALIAN_MOVE_JUMPS_SHIFT + 2 * index)) % 4);
}

ITALIAN_INLINE ItalianSet
italian_board_empty (const ItalianBoard *board)
{
  return ITALIAN_ALL_SQUARES ^ (board->own | board->other);
}

ITALIAN_INLINE guint
italian_board_count (const ItalianBoard *board)
{
  return italian_set_count (board->own | board->other);
}

ITALIAN_INLINE ItalianSet
italian_board_pieces (const ItalianBoard *board, BoardsSide side)
{
  return side == board->turn ? board->own : board->other;
}

/* The board after a piece has gone from the one square in `from` to the one in `to`. */
ITALIAN_INLINE ItalianBoard
italian_board_shift (const ItalianBoard *board, ItalianSet from, ItalianSet to, ItalianSet captured)
{
  /* A man never goes back to its own first row, so either end row crowns it. */
  ItalianSet crowned =
      (board->kings & from) != 0 ? to : to & (ITALIAN_TOP_ROW | ITALIAN_BOTTOM_ROW);

  return (ItalianBoard){
    .own = board->other ^ captured,
    .other = board->own ^ from ^ to,
    .kings = (board->kings & ~(from | captured)) | crowned,
    .turn = boards_side_other (board->turn),
  };
}

ITALIAN_INLINE ItalianBoard
italian_board_play (const ItalianBoard *board, ItalianMove move)
{
  return italian_board_shift (board, italian_set_of (italian_move_from (move)),
                              italian_set_of (italian_move_to (move)),
                              italian_move_captured (move));
}

/* Whether the move counts towards the 80-move draw: a king's move that captures nothing. */
ITALIAN_INLINE gboolean
italian_board_is_reversible (const ItalianBoard *board, ItalianMove move)
{
  return italian_move_captured (move) == 0 &&
         (board->kings & italian_set_of (italian_move_from (move))) != 0;
}

/* The same position with White to move: for Black, the colours swap and the board turns round. */
ITALIAN_INLINE ItalianBoard
italian_board_as_white (const ItalianBoard *board)
{
  if (board->turn == BOARDS_WHITE)
    return *board;

  return (ItalianBoard){ italian_set_rotate (board->own), italian_set_rotate (board->other),
                         italian_set_rotate (board->kings), BOARDS_WHITE };
}

ITALIAN_INLINE guint64
italian_board_hash (const ItalianBoard *board)
{
  guint64 hash = (board->own | (guint64) board->turn << ITALIAN_N_BITS) * 0x9e3779b97f4a7c15;

  hash = (hash ^ hash >> 32 ^ board->other) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ hash >> 32 ^ board->kings) * 0x94d049bb133111eb;

  return hash ^ hash >> 32;
}

static inline gboolean
italian_piece_is_king (BoardsPiece piece)
{
  return piece == ITALIAN_WHITE_KING || piece == ITALIAN_BLACK_KING;
}

static inline BoardsSide
italian_piece_side (BoardsPiece piece)
{
  return piece < ITALIAN_BLACK_MAN ? BOARDS_WHITE : BOARDS_BLACK;
}

static inline BoardsPiece
italian_piece_new (BoardsSide side, gboolean king)
{
  return (BoardsPiece) ((side == BOARDS_WHITE ? ITALIAN_WHITE_MAN : ITALIAN_BLACK_MAN) + !!king);
}

/* Whether `piece` is a man, and `square` is on the row that crowns it. */
static inline gboolean
italian_piece_is_crowned_on (BoardsPiece piece, BoardsSquare square)
{
  return (piece == ITALIAN_WHITE_MAN && boards_square_row (square) == 0) ||
         (piece == ITALIAN_BLACK_MAN && boards_square_row (square) == BOARDS_SIZE - 1);
}

ItalianBoard italian_board_start (void);

ItalianBoard italian_board_from_position (const BoardsPosition *position);

/* The position is at move 1, with no quiet plies. */
void italian_board_to_position (const ItalianBoard *board, BoardsPosition *position);

/* Lists the squares of a move that `side` makes. */
void italian_move_expand (ItalianMove move, BoardsSide side, BoardsMove *expanded);

G_END_DECLS
