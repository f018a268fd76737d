/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-queen-knight-solution.h"

#include <string.h>

#include "boards-queen-knight-board.h"

/* The length of every chase, by the side to move, the queen's square and the knight's. */
typedef struct
{
  guint8 lengths[BOARDS_N_SIDES][BOARDS_N_SQUARES][BOARDS_N_SQUARES];
} Chases;

static guint
measure_queen_turn (const Chases *chases, BoardsSquare queen, BoardsSquare knight)
{
  BoardsSquareSet targets = boards_queen_knight_reach (BOARDS_QUEEN, queen, knight);
  guint shortest = BOARDS_CHASE_ENDLESS;

  if (boards_square_set_has (targets, knight))
    return 1;

  for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
    if (boards_square_set_has (targets, to))
      shortest = MIN (shortest, chases->lengths[BOARDS_KNIGHT][to][knight] + 1u);

  return shortest;
}

static guint
measure_knight_turn (const Chases *chases, BoardsSquare queen, BoardsSquare knight)
{
  BoardsSquareSet targets = boards_queen_knight_reach (BOARDS_KNIGHT, knight, queen);
  guint longest = 0;

  if (boards_square_set_has (targets, queen))
    return BOARDS_CHASE_ENDLESS;

  for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
    if (boards_square_set_has (targets, to))
      longest = MAX (longest, chases->lengths[BOARDS_QUEEN][queen][to]);

  return longest;
}

/* Looks one move further in every position of one side. Returns whether any chase got shorter. */
static gboolean
shorten_chases (Chases *chases, BoardsSide turn)
{
  gboolean changed = FALSE;

  for (BoardsSquare queen = 0; queen < BOARDS_N_SQUARES; queen++)
    for (BoardsSquare knight = 0; knight < BOARDS_N_SQUARES; knight++)
      if (queen != knight && chases->lengths[turn][queen][knight] == BOARDS_CHASE_ENDLESS)
        {
          guint length = turn == BOARDS_QUEEN ? measure_queen_turn (chases, queen, knight)
                                              : measure_knight_turn (chases, queen, knight);

          chases->lengths[turn][queen][knight] = length;
          changed |= length != BOARDS_CHASE_ENDLESS;
        }

  return changed;
}

/* Every chase starts as endless. Pass n then finds exactly those that take n moves. */
static const Chases *
get_chases (void)
{
  static Chases chases;
  static gsize solved;

  if (g_once_init_enter (&solved))
    {
      memset (&chases, BOARDS_CHASE_ENDLESS, sizeof chases);
      while (shorten_chases (&chases, BOARDS_QUEEN))
        shorten_chases (&chases, BOARDS_KNIGHT);

      g_once_init_leave (&solved, TRUE);
    }

  return &chases;
}

guint
boards_queen_knight_measure_chase (const BoardsPosition *position)
{
  BoardsSquare queen = boards_queen_knight_find (position, BOARDS_QUEEN);
  BoardsSquare knight = boards_queen_knight_find (position, BOARDS_KNIGHT);

  if (knight == BOARDS_NO_SQUARE)
    return 0;

  if (queen == BOARDS_NO_SQUARE)
    return BOARDS_CHASE_ENDLESS;

  return get_chases ()->lengths[position->turn][queen][knight];
}

BoardsSolution
boards_queen_knight_solve (const BoardsPosition *position)
{
  guint length = boards_queen_knight_measure_chase (position);
  guint moves_left = BOARDS_QUEEN_MOVE_LIMIT - boards_queen_knight_count_moves (position);
  BoardsSide winner = length <= moves_left ? BOARDS_QUEEN : BOARDS_KNIGHT;

  /* The queen can always step out of reach, so a chase is endless only if she falls at once. */
  return (BoardsSolution){
    .verdict = winner == position->turn ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS,
    .distance = length == BOARDS_CHASE_ENDLESS ? 0 : MIN (length, moves_left),
  };
}
