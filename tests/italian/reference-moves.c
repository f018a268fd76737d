/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reference-moves.h"

/* Pieces 1 and 2 are White's man and king, and 3 and 4 are Black's. */

static gboolean
is_king (BoardsPiece piece)
{
  return piece == 2 || piece == 4;
}

static gboolean
belongs_to (BoardsPiece piece, BoardsSide side)
{
  return piece != BOARDS_NO_PIECE && (piece <= 2) == (side == BOARDS_WHITE);
}

/* The square `distance` away on one of the four diagonals, if the piece may go that way. */
static BoardsSquare
get_neighbour (BoardsPiece piece, BoardsSquare from, int diagonal, int distance)
{
  gboolean up = diagonal < 2;
  int row = from / 8 + (up ? -distance : distance);
  int column = from % 8 + (diagonal % 2 == 0 ? -distance : distance);

  if (row < 0 || row > 7 || column < 0 || column > 7 ||
      (!is_king (piece) && up != belongs_to (piece, BOARDS_WHITE)))
    return BOARDS_NO_SQUARE;

  return row * 8 + column;
}

static int
count_kings_taken (const BoardsPosition *position, const BoardsMove *move)
{
  int count = 0;

  for (guint i = 0; i < move->n_captured; i++)
    count += is_king (position->squares[move->captured[i]]);

  return count;
}

/* Above zero if `a` has priority over `b`. */
static int
compare (const BoardsPosition *position, const BoardsMove *a, const BoardsMove *b)
{
  const BoardsPiece *squares = position->squares;
  int order = a->n_captured - b->n_captured;

  if (order == 0 && a->n_captured > 0)
    order = is_king (squares[a->path.squares[0]]) - is_king (squares[b->path.squares[0]]);
  if (order == 0)
    order = count_kings_taken (position, a) - count_kings_taken (position, b);
  for (guint i = 0; order == 0 && i < a->n_captured; i++)
    order = is_king (squares[a->captured[i]]) - is_king (squares[b->captured[i]]);

  return order;
}

static void
add_if_best (const BoardsPosition *position, const BoardsMove *move, BoardsMoveList *moves)
{
  int order = moves->length == 0 ? 0 : compare (position, move, &moves->moves[0]);

  if (order > 0)
    moves->length = 0;
  if (order >= 0)
    boards_move_list_append (moves, move);
}

static gboolean
may_jump (const BoardsPosition *position,
          const BoardsMove *move,
          BoardsSquare over,
          BoardsSquare to)
{
  BoardsSquare origin = move->path.squares[0];

  for (guint i = 0; i < move->n_captured; i++)
    if (move->captured[i] == over)
      return FALSE;

  return belongs_to (position->squares[over], boards_side_other (position->turn)) &&
         (is_king (position->squares[origin]) || !is_king (position->squares[over])) &&
         (position->squares[to] == BOARDS_NO_PIECE || to == origin);
}

/* Offers every way to go on. One that stops early loses to the longer one by the first priority. */
static void
extend (const BoardsPosition *position, const BoardsMove *move, BoardsMoveList *moves)
{
  BoardsPiece piece = position->squares[move->path.squares[0]];

  for (int diagonal = 0; diagonal < 4; diagonal++)
    {
      BoardsSquare near = get_neighbour (piece, boards_path_last (&move->path), diagonal, 1);
      BoardsSquare far = get_neighbour (piece, boards_path_last (&move->path), diagonal, 2);
      BoardsMove longer = *move;

      if (far != BOARDS_NO_SQUARE && may_jump (position, move, near, far))
        {
          longer.captured[longer.n_captured++] = near;
          boards_path_append (&longer.path, far);
          add_if_best (position, &longer, moves);
          extend (position, &longer, moves);
        }
      else if (move->n_captured == 0 && near != BOARDS_NO_SQUARE &&
               position->squares[near] == BOARDS_NO_PIECE)
        {
          boards_path_append (&longer.path, near);
          add_if_best (position, &longer, moves);
        }
    }
}

void
list_reference_moves (const BoardsPosition *position, BoardsMoveList *moves)
{
  moves->length = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (belongs_to (position->squares[square], position->turn))
      extend (position, &(BoardsMove){ .path = { 1, { square } } }, moves);
}
