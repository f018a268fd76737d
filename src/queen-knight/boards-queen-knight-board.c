/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-queen-knight-board.h"

#include <string.h>

#define N_DIRECTIONS 8

typedef struct
{
  int columns;
  int rows;
} Step;

static const Step steps[BOARDS_N_SIDES][N_DIRECTIONS] = {
  [BOARDS_QUEEN] = { { -1, -1 },
                     { 0, -1 },
                     { 1, -1 },
                     { -1, 0 },
                     { 1, 0 },
                     { -1, 1 },
                     { 0, 1 },
                     { 1, 1 } },
  [BOARDS_KNIGHT] = { { -1, -2 },
                      { 1, -2 },
                      { -2, -1 },
                      { 2, -1 },
                      { -2, 1 },
                      { 2, 1 },
                      { -1, 2 },
                      { 1, 2 } },
};

static BoardsSquare
take_step (BoardsSquare from, Step step)
{
  int column = (int) boards_square_column (from) + step.columns;
  int row = (int) boards_square_row (from) + step.rows;

  if (column < 0 || column >= BOARDS_SIZE || row < 0 || row >= BOARDS_SIZE)
    return BOARDS_NO_SQUARE;

  return boards_square_at (column, row);
}

BoardsSquare
boards_queen_knight_find (const BoardsPosition *position, BoardsSide side)
{
  const BoardsPiece *found =
      memchr (position->squares, boards_queen_knight_piece (side), BOARDS_N_SQUARES);

  return found != NULL ? (BoardsSquare) (found - position->squares) : BOARDS_NO_SQUARE;
}

BoardsSquareSet
boards_queen_knight_reach (BoardsSide side, BoardsSquare from, BoardsSquare obstacle)
{
  BoardsSquareSet reach = 0;

  for (guint i = 0; i < N_DIRECTIONS; i++)
    for (BoardsSquare to = take_step (from, steps[side][i]); to != BOARDS_NO_SQUARE;
         to = take_step (to, steps[side][i]))
      {
        reach |= boards_square_bit (to);
        if (side == BOARDS_KNIGHT || to == obstacle)
          break;
      }

  return reach;
}

BoardsSquareSet
boards_queen_knight_danger (const BoardsPosition *position)
{
  BoardsSide enemy = boards_side_other (position->turn);

  if (boards_queen_knight_is_over (position))
    return 0;

  /* The piece that moves leaves its square, so it blocks nothing. */
  return boards_queen_knight_reach (enemy, boards_queen_knight_find (position, enemy),
                                    BOARDS_NO_SQUARE);
}

guint
boards_queen_knight_count_moves (const BoardsPosition *position)
{
  return position->turn == BOARDS_QUEEN ? position->move_number - 1 : position->move_number;
}

BoardsOutcome
boards_queen_knight_get_outcome (const BoardsPosition *position)
{
  if (boards_queen_knight_find (position, position->turn) == BOARDS_NO_SQUARE)
    return (BoardsOutcome){ boards_result_win_for (boards_side_other (position->turn)),
                            BOARDS_ENDING_NO_PIECES };

  if (boards_queen_knight_count_moves (position) >= BOARDS_QUEEN_MOVE_LIMIT)
    return (BoardsOutcome){ boards_result_win_for (BOARDS_KNIGHT), BOARDS_ENDING_MOVE_LIMIT };

  return (BoardsOutcome){ BOARDS_RESULT_NONE, BOARDS_ENDING_NONE };
}

gboolean
boards_queen_knight_is_over (const BoardsPosition *position)
{
  return boards_queen_knight_get_outcome (position).result != BOARDS_RESULT_NONE;
}

void
boards_queen_knight_list_moves (const BoardsPosition *position, BoardsMoveList *moves)
{
  BoardsSquare from = boards_queen_knight_find (position, position->turn);
  BoardsSquare enemy = boards_queen_knight_find (position, boards_side_other (position->turn));
  BoardsSquareSet targets;

  moves->length = 0;
  if (boards_queen_knight_is_over (position))
    return;

  targets = boards_queen_knight_reach (position->turn, from, enemy);
  for (BoardsSquare to = 0; to < BOARDS_N_SQUARES; to++)
    if (boards_square_set_has (targets, to))
      {
        BoardsMove move = { .path = { 2, { from, to } } };

        if (to == enemy)
          move.captured[move.n_captured++] = enemy;
        boards_move_list_append (moves, &move);
      }
}

void
boards_queen_knight_apply (BoardsPosition *position, const BoardsMove *move)
{
  position->squares[boards_path_first (&move->path)] = BOARDS_NO_PIECE;
  position->squares[boards_path_last (&move->path)] = boards_queen_knight_piece (position->turn);
  position->quiet_plies = move->n_captured > 0 ? 0 : position->quiet_plies + 1;

  if (position->turn == BOARDS_KNIGHT)
    position->move_number++;
  position->turn = boards_side_other (position->turn);
}
