/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "italian-fixtures.h"

#include <glib/gstdio.h>

#include "boards-italian-rules.h"
#include "boards-paths.h"

BoardsRules *
get_rules (void)
{
  static BoardsRules *rules;

  if (rules == NULL)
    rules = boards_italian_rules_new ();

  return rules;
}

BoardsPosition
read_position (const char *fen)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  boards_rules_parse_position (get_rules (), fen, &position, &error);
  g_assert_no_error (error);

  return position;
}

ItalianBoard
read_board (const char *fen)
{
  BoardsPosition position = read_position (fen);

  return italian_board_from_position (&position);
}

GArray *
history_new (const char *fen, const char *moves)
{
  GArray *history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  BoardsPosition start = read_position (fen);

  g_array_append_val (history, start);
  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;
      BoardsMove move;

      boards_rules_parse_move (get_rules (), history_last (history), words[i], &move, &error);
      g_assert_no_error (error);
      history_play (history, &move);
    }

  return history;
}

BoardsPosition *
history_last (GArray *history)
{
  return &g_array_index (history, BoardsPosition, history->len - 1);
}

void
history_play (GArray *history, const BoardsMove *move)
{
  BoardsPosition next = *history_last (history);
  BoardsMoveList legal;

  boards_rules_list_moves (get_rules (), &next, &legal);
  g_assert_true (boards_move_list_contains (&legal, move));

  boards_rules_apply (get_rules (), &next, move);
  g_array_append_val (history, next);
}

BoardsOutcome
history_get_outcome (GArray *history)
{
  return boards_rules_get_outcome (get_rules (), &g_array_index (history, BoardsPosition, 0),
                                   history->len);
}

char *
format_moves (const BoardsPosition *position, const BoardsMoveList *moves)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < moves->length; i++)
    {
      g_autofree char *move =
          boards_rules_format_move (get_rules (), position, &moves->moves[i], BOARDS_NOTATION_FULL);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", move);
    }

  return g_string_free (text, FALSE);
}

BoardsPosition
make_random_position (GRand *rand, guint max_pieces, double king_share)
{
  BoardsPosition position = { .turn = g_rand_boolean (rand), .move_number = 1 };

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    for (int left = g_rand_int_range (rand, 1, (gint32) max_pieces + 1); left > 0;)
      {
        BoardsSquare square = italian_square_from_number (g_rand_int_range (rand, 1, 33));
        BoardsPiece piece = italian_piece_new (side, g_rand_double (rand) < king_share);

        if (position.squares[square] == BOARDS_NO_PIECE &&
            !italian_piece_is_crowned_on (piece, square))
          {
            position.squares[square] = piece;
            left--;
          }
      }

  return position;
}

int
run_tests_with_empty_user_dir (void)
{
  g_autofree char *home = g_dir_make_tmp ("boards-XXXXXX", NULL);
  g_autofree char *folder = NULL;
  int status;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  folder = boards_dup_user_dir ();
  g_assert_true (g_str_has_prefix (folder, home));
  g_assert_no_errno (g_mkdir (folder, 0700));

  status = g_test_run ();

  g_assert_no_errno (g_rmdir (folder));
  g_assert_no_errno (g_rmdir (home));
  return status;
}
