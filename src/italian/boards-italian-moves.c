/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-moves.h"

#define MAX_JUMPS_OF_A_MAN 3

/* What stays the same while one piece jumps. */
typedef struct
{
  ItalianSet victims;
  ItalianSet empty;
  BoardsSide side;
  guint n_directions;
  ItalianMoves *list;
} Jumper;

/* `move` holds the origin and the `n_jumps` jumps that led to `here`. */
static void
extend_capture (const Jumper *jumper, ItalianMove move, ItalianSet here, guint n_jumps)
{
  gboolean finished = TRUE;

  for (ItalianDirection direction = 0; direction < jumper->n_directions; direction++)
    {
      guint stride = italian_stride (jumper->side, direction);
      ItalianSet victim =
          italian_set_step (here, stride) & jumper->victims & ~italian_move_captured (move);
      ItalianSet landing = italian_set_step (victim, stride) & jumper->empty;

      if (landing != 0)
        {
          ItalianMove jump = (ItalianMove) direction << (ITALIAN_MOVE_JUMPS_SHIFT + 2 * n_jumps);

          extend_capture (jumper, move | victim | jump, landing, n_jumps + 1);
          finished = FALSE;
        }
    }

  if (finished)
    jumper->list->moves[jumper->list->length++] =
        move | italian_move_new (0, italian_set_first (here));
}

ITALIAN_HOT static void
list_jumps (const ItalianBoard *board, ItalianMoves *list)
{
  ItalianSet origins = 0;

#pragma GCC unroll 4
  for (ItalianDirection direction = 0; direction < ITALIAN_N_DIRECTIONS; direction++)
    origins |= italian_set_step (italian_board_jump_targets (board, direction),
                                 -2 * italian_stride (board->turn, direction));

  list->length = 0;
  for (; origins != 0; origins &= origins - 1)
    {
      guint from = italian_set_first (origins);
      gboolean king = (board->kings & italian_set_of (from)) != 0;
      Jumper jumper = {
        .victims = king ? board->other : board->other & ~board->kings,
        .empty = italian_board_empty (board) | italian_set_of (from),
        .side = board->turn,
        .n_directions = king ? ITALIAN_N_DIRECTIONS : ITALIAN_BACK_BY_4,
        .list = list,
      };

      extend_capture (&jumper, italian_move_new (from, 0), italian_set_of (from), 0);
    }
}

void
italian_board_list_jumps (const ItalianBoard *board, ItalianMoves *list)
{
  list_jumps (board, list);
}

ItalianRank
italian_board_rank (const ItalianBoard *board, ItalianMove capture)
{
  ItalianSet here = italian_set_of (italian_move_from (capture));
  guint n_pieces = italian_set_count (italian_move_captured (capture));
  guint order = 0;

  if ((board->kings & here) == 0)
    return n_pieces << ITALIAN_RANK_PIECES_SHIFT;

  for (guint i = 0; i < n_pieces; i++)
    {
      guint stride = italian_stride (board->turn, italian_move_jump (capture, i));

      order = order << 1 | ((italian_set_step (here, stride) & board->kings) != 0);
      here = italian_set_step (here, 2 * stride);
    }

  return n_pieces << ITALIAN_RANK_PIECES_SHIFT | 1U << ITALIAN_RANK_BY_KING_SHIFT |
         italian_set_count (order) << ITALIAN_RANK_KINGS_SHIFT | order;
}

ITALIAN_INLINE void
keep_highest_rank (const ItalianBoard *board, ItalianMoves *list)
{
  ItalianRank best = 0;
  guint kept = 0;

  if (list->length < 2)
    return;

  for (guint i = 0; i < list->length; i++)
    {
      ItalianRank rank = italian_board_rank (board, list->moves[i]);

      if (rank > best)
        {
          best = rank;
          kept = 0;
        }
      if (rank == best)
        list->moves[kept++] = list->moves[i];
    }

  list->length = kept;
}

/* The squares from which a man of `side` can jump in `direction` and land on one of `landings`. */
ITALIAN_INLINE ItalianSet
find_jump_origins (BoardsSide side,
                   ItalianDirection direction,
                   ItalianSet victims,
                   ItalianSet landings)
{
  guint back = -italian_stride (side, direction);

  return italian_set_step (italian_set_step (landings, back) & victims, back);
}

/* Among men only the first priority counts. They jump three times at most and never come back to a
 * square, so working backwards from the empty squares finds just the longest captures. */
ITALIAN_INLINE void
list_captures_of_men (const ItalianBoard *board, BoardsSide side, ItalianMoves *list)
{
  ItalianSet victims = board->other & ~board->kings, empty = italian_board_empty (board);
  ItalianSet jump_origins[MAX_JUMPS_OF_A_MAN]
                         [2]; /* By the jumps still to follow, and by direction */
  ItalianSet landings = empty, origins = 0;
  guint n_jumps = 0;

#pragma GCC unroll 3
  for (guint following = 0; following < MAX_JUMPS_OF_A_MAN; following++)
    {
      ItalianSet by_4 = find_jump_origins (side, ITALIAN_FORWARD_BY_4, victims, landings);
      ItalianSet by_5 = find_jump_origins (side, ITALIAN_FORWARD_BY_5, victims, landings);
      ItalianSet men = (by_4 | by_5) & board->own;

      jump_origins[following][ITALIAN_FORWARD_BY_4] = by_4;
      jump_origins[following][ITALIAN_FORWARD_BY_5] = by_5;
      landings = (by_4 | by_5) & empty;
      origins = men != 0 ? men : origins;
      n_jumps = men != 0 ? following + 1 : n_jumps;
    }

  list->length = 0;
  for (; origins != 0; origins &= origins - 1)
    {
      guint from = italian_set_first (origins);
      /* Bit n: whether to take the second way at the fork with n jumps to follow */
      guint forks = 0;

      do
        {
          ItalianMove move = 0;
          guint here = from, untried = 0;

          for (guint jump = 0; jump < n_jumps; jump++)
            {
              guint following = n_jumps - 1 - jump;
              guint by_4 = jump_origins[following][ITALIAN_FORWARD_BY_4] >> here & 1;
              guint by_5 = jump_origins[following][ITALIAN_FORWARD_BY_5] >> here & 1;
              guint direction = (by_4 ^ 1) | (forks >> following & 1);
              guint stride = side == BOARDS_WHITE ? 64 - 4 - direction : 4 + direction;

              untried |= (by_5 & ~direction) << following;
              move |= italian_set_of (here + stride) | (ItalianMove) direction
                                                           << (ITALIAN_MOVE_JUMPS_SHIFT + 2 * jump);
              here = (here + 2 * stride) % 64;
            }

          list->moves[list->length++] = move | italian_move_new (from, here);

          /* Turn the other way at the last fork that has one left, and reset those after it. */
          untried &= -untried;
          forks = (forks | untried) & -untried;
        }
      while (forks != 0);
    }
}

ITALIAN_HOT static void
list_ranked_captures (const ItalianBoard *board, ItalianMoves *list)
{
  if ((board->own & board->kings) != 0)
    {
      list_jumps (board, list);
      keep_highest_rank (board, list);
    }
  else if (board->turn == BOARDS_WHITE)
    list_captures_of_men (board, BOARDS_WHITE, list);
  else
    list_captures_of_men (board, BOARDS_BLACK, list);
}

void
italian_board_list_ranked_captures (const ItalianBoard *board, ItalianMoves *list)
{
  list_ranked_captures (board, list);
}
