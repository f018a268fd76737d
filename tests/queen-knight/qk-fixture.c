/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "qk-fixture.h"

BoardsRules *
qk_rules (void)
{
  static BoardsRules *rules;

  if (rules == NULL)
    rules = g_object_new (BOARDS_TYPE_QUEEN_KNIGHT_RULES, NULL);

  return rules;
}

BoardsPosition
qk_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  boards_rules_parse_position (qk_rules (), text, &position, &error);
  g_assert_no_error (error);
  return position;
}

BoardsMove
qk_move (const BoardsPosition *position, const char *text)
{
  g_autoptr (GError) error = NULL;
  BoardsMove move;

  boards_rules_parse_move (qk_rules (), position, text, &move, &error);
  g_assert_no_error (error);
  return move;
}

BoardsPosition
qk_play (const char *start, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  BoardsPosition position = qk_position (start);

  for (char **word = words; *word != NULL; word++)
    {
      BoardsMove move = qk_move (&position, *word);

      boards_rules_apply (qk_rules (), &position, &move);
    }

  return position;
}

char *
qk_name_squares (BoardsSquareSet squares)
{
  GString *names = g_string_new (NULL);

  for (guint column = 0; column < BOARDS_SIZE; column++)
    for (guint rank = 1; rank <= BOARDS_SIZE; rank++)
      {
        BoardsSquare square = boards_square_at (column, BOARDS_SIZE - rank);

        if (boards_square_set_has (squares, square))
          g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "",
                                  boards_rules_get_square_name (qk_rules (), square));
      }

  return g_string_free (names, FALSE);
}

void
qk_for_each_position (BoardsSide turn,
                      guint move_number,
                      void (*func) (const BoardsPosition *position, gpointer data),
                      gpointer data)
{
  for (BoardsSquare queen = 0; queen < BOARDS_N_SQUARES; queen++)
    for (BoardsSquare knight = 0; knight < BOARDS_N_SQUARES; knight++)
      if (queen != knight)
        {
          BoardsPosition position = { .turn = turn, .move_number = move_number };

          position.squares[queen] = boards_queen_knight_piece (BOARDS_QUEEN);
          position.squares[knight] = boards_queen_knight_piece (BOARDS_KNIGHT);
          func (&position, data);
        }
}
