/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "table-check.h"

#include "italian-fixtures.h"
#include "reference-moves.h"

#define WIN_RATING 1000

static void
place_pieces (GRand *rand, BoardsPosition *position, BoardsPiece piece, guint count)
{
  while (count > 0)
    {
      BoardsSquare square = italian_square_from_number (g_rand_int_range (rand, 1, 33));

      if (position->squares[square] == BOARDS_NO_PIECE &&
          !italian_piece_is_crowned_on (piece, square))
        {
          position->squares[square] = piece;
          count--;
        }
    }
}

BoardsPosition
make_position_of (GRand *rand, const ItalianLayout *layout)
{
  BoardsPosition position = { .turn = g_rand_boolean (rand), .move_number = 1 };
  gboolean swapped = g_rand_boolean (rand);

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    {
      BoardsSide colour = swapped ? boards_side_other (side) : side;

      place_pieces (rand, &position, italian_piece_new (colour, FALSE), layout->men[side]);
      place_pieces (rand, &position, italian_piece_new (colour, TRUE), layout->kings[side]);
    }

  return position;
}

BoardsSolution
look_up (const ItalianTables *tables, const BoardsPosition *position)
{
  ItalianBoard board = italian_board_from_position (position);

  return italian_tables_solve (tables, &board);
}

static BoardsPosition
play (BoardsPosition position, const BoardsMove *move)
{
  BoardsSquare from = move->path.squares[0], to = boards_path_last (&move->path);
  BoardsPiece piece = position.squares[from];

  position.squares[from] = BOARDS_NO_PIECE;
  for (guint i = 0; i < move->n_captured; i++)
    position.squares[move->captured[i]] = BOARDS_NO_PIECE;

  position.squares[to] =
      italian_piece_is_crowned_on (piece, to) ? italian_piece_new (position.turn, TRUE) : piece;
  position.turn = boards_side_other (position.turn);

  return position;
}

/* Quick wins are best, and slow losses the least bad. */
static int
rate (BoardsVerdict verdict, guint distance)
{
  if (verdict == BOARDS_VERDICT_DRAW)
    return 0;

  return (WIN_RATING - (int) distance) * (verdict == BOARDS_VERDICT_WIN ? 1 : -1);
}

gboolean
follows_from_successors (const ItalianTables *tables, const BoardsPosition *position)
{
  BoardsSolution solution = look_up (tables, position);
  int best = rate (BOARDS_VERDICT_LOSS, 0);
  BoardsMoveList moves;

  list_reference_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      const BoardsMove *move = &moves.moves[i];
      BoardsPosition next = play (*position, move);
      BoardsSolution reply = look_up (tables, &next);
      gboolean counts =
          move->n_captured == 0 && italian_piece_is_king (position->squares[move->path.squares[0]]);
      guint distance = counts ? reply.distance + 1 : 1;

      if (reply.verdict == BOARDS_VERDICT_UNKNOWN)
        return FALSE;

      best = MAX (best, distance > ITALIAN_DRAW_PLIES ? 0 : -rate (reply.verdict, distance));
    }

  return solution.verdict != BOARDS_VERDICT_UNKNOWN &&
         rate (solution.verdict, solution.distance) == best;
}

gboolean
robot_wins (const ItalianTables *tables, const BoardsPosition *position)
{
  g_autoptr (GArray) history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  g_autoptr (ItalianHash) hash = italian_hash_new (1 << 16);
  ItalianSearchConfig config = { .weights = italian_get_weights (),
                                 .tables = tables,
                                 .hash = hash };

  g_array_append_vals (history, position, 1);
  while (history_get_outcome (history).result == BOARDS_RESULT_NONE)
    {
      ItalianSearchResult result;
      ItalianGame game;
      BoardsMove move;

      italian_game_init_from_history (&game, &g_array_index (history, BoardsPosition, 0),
                                      history->len);
      italian_think (&config, &game, &(ItalianSearchRequest){ .nodes = 200 }, &result);
      italian_move_expand (result.lines[0].variation.moves[0], game.board.turn, &move);
      history_play (history, &move);
    }

  return history_get_outcome (history).result == boards_result_win_for (position->turn);
}
