/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

#include "boards-registry.h"

BoardsRules *
italian (void)
{
  return boards_registry_find_game ("italian", NULL);
}

BoardsRules *
queen_knight (void)
{
  return boards_registry_find_game ("queen-knight", NULL);
}

BoardsPosition
position_of (BoardsRules *rules, const char *text)
{
  g_autoptr (GError) error = NULL;
  BoardsPosition position;

  boards_rules_parse_position (rules, text, &position, &error);
  g_assert_no_error (error);

  return position;
}

BoardsMove
move_of (BoardsRules *rules, const BoardsPosition *position, const char *text)
{
  g_autoptr (GError) error = NULL;
  BoardsMove move;

  boards_rules_parse_move (rules, position, text, &move, &error);
  g_assert_no_error (error);

  return move;
}

BoardsSquare
square_of (BoardsRules *rules, const char *name)
{
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (g_strcmp0 (boards_rules_get_square_name (rules, square), name) == 0)
      return square;

  g_assert_not_reached ();
}

void
play (BoardsGame *game, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      BoardsMove move =
          move_of (boards_game_get_rules (game), boards_game_get_position (game), words[i]);

      g_assert_true (boards_game_play (game, &move, NULL));
    }
}

void
assert_line (BoardsGame *game, const char *expected)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (game)); i++)
    {
      g_autoptr (BoardsPly) ply = g_list_model_get_item (G_LIST_MODEL (game), i);
      g_autofree char *text = boards_rules_format_move (
          boards_game_get_rules (game), boards_ply_get_position_before (ply),
          boards_ply_get_move (ply), BOARDS_NOTATION_FULL);

      g_string_append_printf (line, "%s%s", i > 0 ? " " : "", text);
    }

  g_assert_cmpstr (line->str, ==, expected);
}

static void
increment (guint *counter)
{
  (*counter)++;
}

void
count_signal (gpointer object, const char *signal, guint *counter)
{
  g_signal_connect_swapped (object, signal, G_CALLBACK (increment), counter);
}

void
settle (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}
