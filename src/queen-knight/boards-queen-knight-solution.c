/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-queen-knight-solution.h"

#include <string.h>

#include "boards-queen-knight-board.h"

/* The moves that the queen needs to capture, by the side to move, the queen's square and the
 * knight's. */
typedef struct
{
  guint8 moves[BOARDS_N_SIDES][BOARDS_N_SQUARES][BOARDS_N_SQUARES];
} Distances;

static guint
measure_queen_turn (const Distances *distances, BoardsSquare queen, BoardsSquare knight)
{
  BoardsSquareSet targets = boards_queen_knight_reach (BOARDS_QUEEN, queen, knight);
  guint shortest = BOARDS_QUEEN_KNIGHT_NEVER;

  if (boards_square_set_has (targets, knight))
    return 1;

  for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
    if (boards_square_set_has (targets, to))
      shortest = MIN (shortest, distances->moves[BOARDS_KNIGHT][to][knight] + 1u);

  return shortest;
}

static guint
measure_knight_turn (const Distances *distances, BoardsSquare queen, BoardsSquare knight)
{
  BoardsSquareSet targets = boards_queen_knight_reach (BOARDS_KNIGHT, knight, queen);
  guint longest = 0;

  if (boards_square_set_has (targets, queen))
    return BOARDS_QUEEN_KNIGHT_NEVER;

  for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
    if (boards_square_set_has (targets, to))
      longest = MAX (longest, distances->moves[BOARDS_QUEEN][queen][to]);

  return longest;
}

/* Looks one move further in every position of one side. Returns whether any distance was set. */
static gboolean
update_distances (Distances *distances, BoardsSide turn)
{
  gboolean changed = FALSE;

  for (BoardsSquare queen = 0; queen < BOARDS_N_SQUARES; queen++)
    for (BoardsSquare knight = 0; knight < BOARDS_N_SQUARES; knight++)
      if (queen != knight && distances->moves[turn][queen][knight] == BOARDS_QUEEN_KNIGHT_NEVER)
        {
          guint length = turn == BOARDS_QUEEN ? measure_queen_turn (distances, queen, knight)
                                              : measure_knight_turn (distances, queen, knight);

          distances->moves[turn][queen][knight] = length;
          changed |= length != BOARDS_QUEEN_KNIGHT_NEVER;
        }

  return changed;
}

/* Every distance starts as infinite. Pass n then finds exactly those that take n moves. */
static const Distances *
get_distances (void)
{
  static Distances distances;
  static gsize solved;

  if (g_once_init_enter (&solved))
    {
      memset (&distances, BOARDS_QUEEN_KNIGHT_NEVER, sizeof distances);
      while (update_distances (&distances, BOARDS_QUEEN))
        update_distances (&distances, BOARDS_KNIGHT);

      g_once_init_leave (&solved, TRUE);
    }

  return &distances;
}

guint
boards_queen_knight_get_distance (const BoardsPosition *position)
{
  BoardsSquare queen = boards_queen_knight_find (position, BOARDS_QUEEN);
  BoardsSquare knight = boards_queen_knight_find (position, BOARDS_KNIGHT);

  if (knight == BOARDS_NO_SQUARE)
    return 0;

  if (queen == BOARDS_NO_SQUARE)
    return BOARDS_QUEEN_KNIGHT_NEVER;

  return get_distances ()->moves[position->turn][queen][knight];
}

BoardsSolution
boards_queen_knight_solve (const BoardsPosition *position)
{
  guint length = boards_queen_knight_get_distance (position);
  guint moves_left = BOARDS_QUEEN_MOVE_LIMIT - boards_queen_knight_count_moves (position);
  BoardsSide winner = length <= moves_left ? BOARDS_QUEEN : BOARDS_KNIGHT;

  /* The queen always has a safe move, so a distance is infinite only if she is captured next. */
  return (BoardsSolution){
    .verdict = winner == position->turn ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS,
    .distance = length == BOARDS_QUEEN_KNIGHT_NEVER ? 0 : MIN (length, moves_left),
  };
}
