/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* The move generator, shared by the rules, the search and the endgame tables.
 *
 * The list cannot overflow. There are at most 12 × 4 steps. A jumping piece stays on one of four
 * lattices of 8 squares, and test-italian-moves.c tries every way to fill each lattice to show that
 * the captures of all four fit together, even before the priorities thin them out. */
typedef struct
{
  guint length;
  ItalianMove moves[BOARDS_MAX_MOVES];
} ItalianMoves;

/* A capture's standing under the four priorities. The highest rank is compulsory. */
typedef guint ItalianRank;

#define ITALIAN_RANK_PIECES_SHIFT 14
#define ITALIAN_RANK_BY_KING_SHIFT 13
#define ITALIAN_RANK_KINGS_SHIFT 9 /* Below it, one bit a jump: whether it takes a king */

/* The squares that the side to move can step to in one direction. */
ITALIAN_INLINE ItalianSet
italian_board_step_targets (const ItalianBoard *board, ItalianDirection direction)
{
  ItalianSet movers = direction < ITALIAN_BACK_BY_4 ? board->own : board->own & board->kings;

  return italian_set_step (movers, italian_stride (board->turn, direction)) &
         italian_board_empty (board);
}

/* The squares that the side to move can land on with a first jump in one direction. */
ITALIAN_INLINE ItalianSet
italian_board_jump_targets (const ItalianBoard *board, ItalianDirection direction)
{
  guint stride = italian_stride (board->turn, direction);
  ItalianSet victims = italian_set_step (board->own & board->kings, stride);

  if (direction < ITALIAN_BACK_BY_4)
    victims |= italian_set_step (board->own, stride) & ~board->kings;

  return italian_set_step (victims & board->other, stride) & italian_board_empty (board);
}

ITALIAN_INLINE gboolean
italian_board_must_capture (const ItalianBoard *board)
{
  return (italian_board_jump_targets (board, ITALIAN_FORWARD_BY_4) |
          italian_board_jump_targets (board, ITALIAN_FORWARD_BY_5) |
          italian_board_jump_targets (board, ITALIAN_BACK_BY_4) |
          italian_board_jump_targets (board, ITALIAN_BACK_BY_5)) != 0;
}

/* Whether the side that has just moved could capture if it were to move again. */
ITALIAN_INLINE gboolean
italian_board_is_threatened (const ItalianBoard *board)
{
  ItalianBoard passed = italian_board_shift (board, 0, 0, 0);

  return italian_board_must_capture (&passed);
}

ITALIAN_INLINE guint
italian_board_count_steps (const ItalianBoard *board)
{
  return italian_set_count (italian_board_step_targets (board, ITALIAN_FORWARD_BY_4)) +
         italian_set_count (italian_board_step_targets (board, ITALIAN_FORWARD_BY_5)) +
         italian_set_count (italian_board_step_targets (board, ITALIAN_BACK_BY_4)) +
         italian_set_count (italian_board_step_targets (board, ITALIAN_BACK_BY_5));
}

/* The moves that capture nothing, which are legal only if there is no capture. */
ITALIAN_INLINE void
italian_board_list_steps (const ItalianBoard *board, ItalianMoves *list)
{
  guint length = 0;

#pragma GCC unroll 4
  for (ItalianDirection direction = 0; direction < ITALIAN_N_DIRECTIONS; direction++)
    for (ItalianSet rest = italian_board_step_targets (board, direction); rest; rest &= rest - 1)
      {
        guint to = italian_set_first (rest);

        list->moves[length++] =
            italian_move_new ((to - italian_stride (board->turn, direction)) % 64, to);
      }

  list->length = length;
}

/* Every capture that goes on for as long as it can, whatever its rank. */
void italian_board_list_jumps (const ItalianBoard *board, ItalianMoves *list);

/* The captures of the highest rank. */
void italian_board_list_captures (const ItalianBoard *board, ItalianMoves *list);

ItalianRank italian_board_rank (const ItalianBoard *board, ItalianMove capture);

/* The legal moves. */
ITALIAN_INLINE void
italian_board_list_moves (const ItalianBoard *board, ItalianMoves *list)
{
  if (italian_board_must_capture (board))
    italian_board_list_captures (board, list);
  else
    italian_board_list_steps (board, list);
}

ITALIAN_INLINE gboolean
italian_board_can_move (const ItalianBoard *board)
{
  return italian_board_count_steps (board) > 0 || italian_board_must_capture (board);
}

/* The number of move sequences of exactly `depth` plies. */
guint64 italian_board_count_leaves (const ItalianBoard *board, guint depth);

G_END_DECLS
