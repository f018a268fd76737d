/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "italian-fixtures.h"

static void
assert_outcome (GArray *history, BoardsResult result, BoardsEnding ending, const char *sentence)
{
  BoardsOutcome outcome = history_get_outcome (history);
  g_autofree char *text =
      boards_rules_describe_ending (get_rules (), history_last (history), outcome);

  g_assert_cmpint (outcome.result, ==, result);
  g_assert_cmpint (outcome.ending, ==, ending);
  g_assert_cmpstr (text, ==, sentence);
}

static void
test_board (void)
{
  BoardsRules *rules = get_rules ();
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  g_assert_true (boards_square_set_has (info->dark_squares, boards_square_at (7, 7)));
  g_assert_cmpstr (boards_rules_get_square_name (rules, boards_square_at (0, 0)), ==, "1");
  g_assert_cmpstr (boards_rules_get_square_name (rules, boards_square_at (1, 1)), ==, "5");
  g_assert_cmpstr (boards_rules_get_square_name (rules, boards_square_at (7, 7)), ==, "32");
  g_assert_null (boards_rules_get_square_name (rules, boards_square_at (0, 7)));
  g_assert_cmpint (read_position (info->preview).turn, ==, BOARDS_WHITE);
  g_assert_cmpstr (info->levels[info->default_level].id, ==, "2");
}

static void
test_light_square (void)
{
  BoardsPosition position = read_position ("W:W30:B3");
  g_autoptr (GError) error = NULL;

  position.squares[boards_square_at (1, 2)] = ITALIAN_WHITE_MAN;
  g_assert_false (boards_rules_check_position (get_rules (), &position, &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION);
}

static void
test_moves (void)
{
  static const struct
  {
    const char *before, *move, *after, *description;
  } cases[] = {
    { "W:W22:B1", "22-18", "B:W18:B1", "White man from 22 to 18." },
    { "B:W22:BK9", "9-5", "W:W22:BK5", "Black king from 9 to 5." },
    { "B:W22:B28", "28-32", "W:W22:BK32", "Black man from 28 to 32. It becomes a king." },
    { "W:W10:B6,7", "10x3", "B:WK3:B7",
      "White man from 10 to 3. It captures the man on 6. It becomes a king." },
    { "W:WK26:B1,13,K14,21,22", "26x19x10x17x26", "B:WK26:B1",
      "White king from 26 to 26. It captures the men on 22, 13, 21. It captures the king on 14." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = read_position (cases[i].before);
      g_autofree char *description = NULL, *after = NULL;
      BoardsMove move;

      g_assert_true (boards_rules_parse_move (get_rules (), &position, cases[i].move, &move, NULL));
      description = boards_rules_describe_move (get_rules (), &position, &move);
      boards_rules_apply (get_rules (), &position, &move);
      after = boards_rules_format_position (get_rules (), &position);

      g_assert_cmpstr (description, ==, cases[i].description);
      g_assert_cmpstr (after, ==, cases[i].after);
      g_assert_cmpuint (position.move_number, ==, position.turn == BOARDS_WHITE ? 2 : 1);
    }
}

static void
test_wins (void)
{
  g_autoptr (GArray) captured = history_new ("W:W30:B27", "30x23");
  g_autoptr (GArray) blocked = history_new ("B:W25:B14,21", "14-18");
  g_autoptr (GArray) set_up = history_new ("B:W:B1", "");

  assert_outcome (captured, BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_NO_PIECES,
                  "Black has no pieces left.");
  assert_outcome (blocked, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_BLOCKED,
                  "White is blocked and cannot move.");
  assert_outcome (set_up, BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_NO_PIECES,
                  "White has no pieces left.");
}

/* The search keeps its own record of the draw rules, which has to agree. */
static gboolean
is_drawn_for_search (GArray *history)
{
  ItalianGame game;

  italian_game_init_from_history (&game, &g_array_index (history, BoardsPosition, 0), history->len);
  return italian_game_is_drawn (&game);
}

static GArray *
play_after_quiet_plies (const char *fen, guint quiet_plies, const char *text)
{
  GArray *history = history_new (fen, "");
  BoardsMove move;

  history_last (history)->quiet_plies = quiet_plies;
  g_assert_true (boards_rules_parse_move (get_rules (), history_last (history), text, &move, NULL));
  history_play (history, &move);

  return history;
}

static void
test_move_limit (void)
{
  g_autoptr (GArray) at_79 = play_after_quiet_plies ("W:WK32,24:BK1", 78, "32-28");
  g_autoptr (GArray) at_80 = play_after_quiet_plies ("W:WK32,24:BK1", 79, "32-28");
  g_autoptr (GArray) by_man = play_after_quiet_plies ("W:WK32,24:BK1", 79, "24-20");
  g_autoptr (GArray) by_capture = play_after_quiet_plies ("W:WK32:BK1,K28", 79, "32x23");
  g_autoptr (GArray) winning = play_after_quiet_plies ("B:W25:BK14,21", 79, "14-18");

  assert_outcome (at_79, BOARDS_RESULT_NONE, BOARDS_ENDING_NONE, NULL);
  assert_outcome (at_80, BOARDS_RESULT_DRAW, BOARDS_ENDING_MOVE_LIMIT,
                  "For 80 moves in a row, no man moved and nothing was captured.");
  g_assert_false (is_drawn_for_search (at_79));
  g_assert_true (is_drawn_for_search (at_80));

  g_assert_cmpuint (history_last (by_man)->quiet_plies, ==, 0);
  g_assert_cmpuint (history_last (by_capture)->quiet_plies, ==, 0);
  g_assert_cmpuint (history_last (winning)->quiet_plies, ==, 80);
  g_assert_cmpint (history_get_outcome (winning).result, ==, BOARDS_RESULT_BLACK_WINS);
}

static void
test_repetition (void)
{
  g_autoptr (GArray) almost = history_new ("W:WK32:BK1", "32-28 1-5 28-32 5-1 32-28 1-5 28-32");
  g_autoptr (GArray) third = history_new ("W:WK32:BK1", "32-28 1-5 28-32 5-1 32-28 1-5 28-32 5-1");
  g_autoptr (GArray) other_way =
      history_new ("W:WK28:BK5", "28-32 5-1 32-28 1-5 28-23 5-10 23-20 10-6 20-24 6-2 24-28 2-5");

  assert_outcome (almost, BOARDS_RESULT_NONE, BOARDS_ENDING_NONE, NULL);
  assert_outcome (third, BOARDS_RESULT_DRAW, BOARDS_ENDING_REPETITION,
                  "The same position came up three times.");
  g_assert_cmpint (history_get_outcome (other_way).ending, ==, BOARDS_ENDING_REPETITION);
  g_assert_false (is_drawn_for_search (almost));
  g_assert_true (is_drawn_for_search (third));
}

static void
test_counter (void)
{
  BoardsPosition position = read_position ("W:WK32:BK1");
  g_autofree char *text = NULL;
  double fraction;

  position.quiet_plies = 59;
  g_assert_null (boards_rules_describe_counter (get_rules (), &position, &fraction));

  position.quiet_plies = 60;
  text = boards_rules_describe_counter (get_rules (), &position, &fraction);
  g_assert_cmpstr (text, ==, "Moves towards a draw: 60 of 80");
  g_assert_cmpfloat (fraction, ==, 0.75);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/rules/board", test_board);
  g_test_add_func ("/italian/rules/light-square", test_light_square);
  g_test_add_func ("/italian/rules/moves", test_moves);
  g_test_add_func ("/italian/rules/wins", test_wins);
  g_test_add_func ("/italian/rules/move-limit", test_move_limit);
  g_test_add_func ("/italian/rules/repetition", test_repetition);
  g_test_add_func ("/italian/rules/counter", test_counter);

  return g_test_run ();
}
