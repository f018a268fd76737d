/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-perft.h"

#include "boards-italian-moves.h"

/* Nearly all the work is in the last two plies. Each caller passes constants, so that the compiler
 * makes a copy with fixed shifts, and one with no code for kings. */
ITALIAN_INLINE guint
count_last_two_plies (const ItalianBoard *given, BoardsSide turn, ItalianSet kings)
{
  ItalianBoard board = { given->own, given->other, kings, turn };
  ItalianMoves list;
  guint leaves = 0;

  italian_board_list_moves (&board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (&board, list.moves[i]);

      if (kings == 0 && G_LIKELY (next.kings == 0))
        leaves += italian_board_count_moves (&(ItalianBoard){ next.own, next.other, 0, next.turn });
      else
        leaves += italian_board_count_moves (&next);
    }

  return leaves;
}

ITALIAN_INLINE guint
count_two_plies (const ItalianBoard *board)
{
  if (board->turn == BOARDS_WHITE)
    return board->kings == 0 ? count_last_two_plies (board, BOARDS_WHITE, 0)
                             : count_last_two_plies (board, BOARDS_WHITE, board->kings);

  return board->kings == 0 ? count_last_two_plies (board, BOARDS_BLACK, 0)
                           : count_last_two_plies (board, BOARDS_BLACK, board->kings);
}

ITALIAN_HOT static guint64
count_leaves (const ItalianBoard *board, guint depth)
{
  ItalianMoves list;
  guint64 leaves = 0;

  italian_board_list_moves (board, &list);
  if (depth == 1)
    return list.length;

  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);

      leaves += depth == 3 ? count_two_plies (&next) : count_leaves (&next, depth - 1);
    }

  return leaves;
}

guint64
italian_board_count_leaves (const ItalianBoard *board, guint depth)
{
  return depth == 0 ? 1 : count_leaves (board, depth);
}
