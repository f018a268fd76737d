/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* The move generator, shared by the rules, the search and the endgame tables.
 *
 * The list cannot overflow. There are at most 12 × 4 steps. A jumping piece stays on one of four
 * lattices of 8 squares, and test-italian-moves.c tries every way to fill each lattice to show that
 * the captures of all four fit together, even before the priorities remove any. */
typedef struct
{
  guint length;
  ItalianMove moves[BOARDS_MAX_MOVES];
} ItalianMoves;

/* A capture's rank under the four priorities. The highest rank is compulsory. */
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

/* The captures of the highest rank, for when they are not all single jumps by men. */
void italian_board_list_ranked_captures (const ItalianBoard *board, ItalianMoves *list);

ItalianRank italian_board_rank (const ItalianBoard *board, ItalianMove capture);

/* Most captures are made by a man and take one piece, so that no priority has anything to choose.
 * If all are of that kind, this finds the men that jump in each direction without following any. */
ITALIAN_INLINE gboolean
italian_board_find_single_jumpers (const ItalianBoard *board, ItalianSet *by_4, ItalianSet *by_5)
{
  guint short_stride = italian_stride (board->turn, ITALIAN_FORWARD_BY_4);
  guint long_stride = italian_stride (board->turn, ITALIAN_FORWARD_BY_5);
  ItalianSet short_targets = italian_board_jump_targets (board, ITALIAN_FORWARD_BY_4);
  ItalianSet long_targets = italian_board_jump_targets (board, ITALIAN_FORWARD_BY_5);
  ItalianSet landed = short_targets | long_targets;
  ItalianSet victims = board->other & ~board->kings;
  ItalianSet onward =
      italian_set_step (italian_set_step (landed, short_stride) & victims, short_stride) |
      italian_set_step (italian_set_step (landed, long_stride) & victims, long_stride);

  *by_4 = italian_set_step (short_targets, -2 * short_stride);
  *by_5 = italian_set_step (long_targets, -2 * long_stride);

  return ((onward & italian_board_empty (board)) | ((*by_4 | *by_5) & board->kings) |
          italian_board_jump_targets (board, ITALIAN_BACK_BY_4) |
          italian_board_jump_targets (board, ITALIAN_BACK_BY_5)) == 0;
}

ITALIAN_INLINE ItalianMove
italian_move_new_jump (BoardsSide side, guint from, ItalianDirection direction)
{
  guint stride = italian_stride (side, direction);

  return italian_move_new (from, (from + 2 * stride) % 64) | italian_set_of (from + stride) |
         (ItalianMove) direction << ITALIAN_MOVE_JUMPS_SHIFT;
}

/* The legal captures, by origin and then by direction. */
ITALIAN_INLINE void
italian_board_list_captures (const ItalianBoard *board, ItalianMoves *list)
{
  ItalianSet by_4, by_5;
  guint length = 0;

  if (!italian_board_find_single_jumpers (board, &by_4, &by_5))
    {
      ItalianBoard copy = *board; /* Lets the caller keep its own in registers */

      italian_board_list_ranked_captures (&copy, list);
      return;
    }

  for (ItalianSet rest = by_4 | by_5; rest != 0; rest &= rest - 1)
    {
      guint from = italian_set_first (rest);

      list->moves[length] = italian_move_new_jump (board->turn, from, ITALIAN_FORWARD_BY_4);
      length += by_4 >> from & 1;
      list->moves[length] = italian_move_new_jump (board->turn, from, ITALIAN_FORWARD_BY_5);
      length += by_5 >> from & 1;
    }

  list->length = length;
}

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

/* The length of that list, from the same sets of squares but mostly without writing it. */
ITALIAN_INLINE guint
italian_board_count_moves (const ItalianBoard *board)
{
  ItalianSet by_4, by_5;
  ItalianMoves list;
  guint n_captures;

  if (G_UNLIKELY (!italian_board_find_single_jumpers (board, &by_4, &by_5)))
    {
      italian_board_list_captures (board, &list);
      return list.length;
    }

  /* A branch here would be mispredicted so often that counting both is quicker. */
  n_captures = italian_set_count (by_4) + italian_set_count (by_5);
  return n_captures + (italian_board_count_steps (board) & -(guint) (n_captures == 0));
}

G_END_DECLS
