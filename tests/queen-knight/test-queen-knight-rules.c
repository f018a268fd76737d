/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "qk-fixture.h"

static gboolean
is_dark (BoardsSquare square)
{
  return boards_square_set_has (boards_rules_get_info (qk_rules ())->dark_squares, square);
}

static void
assert_squares (BoardsSquareSet squares, const char *expected)
{
  g_autofree char *names = qk_name_squares (squares);

  g_assert_cmpstr (names, ==, expected);
}

static BoardsSquareSet
get_targets (const BoardsPosition *position)
{
  BoardsSquareSet targets = 0;
  BoardsMoveList moves;

  boards_rules_list_moves (qk_rules (), position, &moves);
  for (guint i = 0; i < moves.length; i++)
    targets |= boards_square_bit (boards_path_last (&moves.moves[i].path));

  return targets;
}

static void
test_board (void)
{
  BoardsPosition start = qk_position ("start");

  g_assert_true (is_dark (boards_square_at (0, 7)));
  g_assert_false (is_dark (boards_square_at (7, 7)));
  assert_squares (boards_square_bit (boards_queen_knight_find (&start, BOARDS_QUEEN)), "d1");
  assert_squares (boards_square_bit (boards_queen_knight_find (&start, BOARDS_KNIGHT)), "e5");
  g_assert_cmpint (start.turn, ==, BOARDS_QUEEN);
}

static void
test_targets (void)
{
  BoardsPosition knight = qk_play ("start", "Qd2");
  BoardsPosition leaping = qk_position ("8/8/8/8/8/8/Q7/n7 b");
  BoardsPosition queen = qk_position ("8/8/8/8/8/2n5/8/Q7 w");

  assert_squares (get_targets (&knight), "c4 c6 d3 d7 f3 f7 g4 g6");
  assert_squares (get_targets (&leaping), "b3 c2");
  assert_squares (get_targets (&queen), "a2 a3 a4 a5 a6 a7 a8 b1 b2 c1 c3 d1 e1 f1 g1 h1");
}

static void
check_knight_changes_colour (const BoardsPosition *position, gpointer data)
{
  BoardsSquareSet dark = boards_rules_get_info (qk_rules ())->dark_squares;
  gboolean on_dark = is_dark (boards_queen_knight_find (position, BOARDS_KNIGHT));

  g_assert_cmphex (get_targets (position) & (on_dark ? dark : ~dark), ==, 0);
}

static void
test_knight_changes_colour (void)
{
  qk_for_each_position (BOARDS_KNIGHT, 1, check_knight_changes_colour, NULL);
}

static void
test_perft (void)
{
  static const guint64 leaves[] = { 1, 21, 168, 3575, 24488, 533302, 2946510 };
  BoardsPosition start = qk_position ("start");

  for (guint depth = 0; depth < G_N_ELEMENTS (leaves); depth++)
    g_assert_cmpuint (boards_rules_count_leaves (qk_rules (), &start, depth), ==, leaves[depth]);
}

static void
test_outcomes (void)
{
  static const struct
  {
    const char *position;
    const char *moves;
    BoardsOutcome outcome;
  } cases[] = {
    { "start",
      "Qd2 Nf7 Qd5 Nh8 Qf5 Ng6 Qxg6",
      { BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_NO_PIECES } },
    { "start", "Qd3 Nxd3", { BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_NO_PIECES } },
    /* Either side may stop on an attacked square, and either may miss a capture. */
    { "start", "Qd3 Nc4 Qd1", { BOARDS_RESULT_NONE } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 14", "Qd2", { BOARDS_RESULT_NONE } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 14", "Qd2 Nd7", { BOARDS_RESULT_NONE } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 14",
      "Qd2 Nd7 Qxd7",
      { BOARDS_RESULT_WHITE_WINS, BOARDS_ENDING_NO_PIECES } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 14",
      "Qd2 Nd7 Qd1",
      { BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_MOVE_LIMIT } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 14",
      "Qd3 Nxd3",
      { BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_NO_PIECES } },
    { "8/8/8/4n3/8/8/8/3Q4 w - - 0 15",
      "Qd3",
      { BOARDS_RESULT_BLACK_WINS, BOARDS_ENDING_MOVE_LIMIT } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = qk_play (cases[i].position, cases[i].moves);
      BoardsOutcome outcome = boards_rules_get_outcome (qk_rules (), &position, 1);

      g_test_message ("%s", cases[i].moves);
      g_assert_cmpint (outcome.result, ==, cases[i].outcome.result);
      g_assert_cmpint (outcome.ending, ==, cases[i].outcome.ending);
      g_assert_cmpint (get_targets (&position) != 0, ==, outcome.result == BOARDS_RESULT_NONE);
      g_assert_true (boards_rules_check_position (qk_rules (), &position, NULL));
    }
}

static void
check_danger (const BoardsPosition *position, gpointer data)
{
  BoardsSquareSet danger = boards_rules_get_danger (qk_rules (), position);
  BoardsMoveList moves;

  boards_rules_list_moves (qk_rules (), position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsSquare to = boards_path_last (&moves.moves[i].path);
      BoardsPosition next = *position;

      boards_rules_apply (qk_rules (), &next, &moves.moves[i]);
      g_assert_cmpint (boards_square_set_has (danger, to), ==,
                       boards_square_set_has (get_targets (&next), to));
    }
}

static void
test_danger (void)
{
  BoardsPosition finished = qk_play ("start", "Qd3 Nxd3");

  qk_for_each_position (BOARDS_QUEEN, 1, check_danger, NULL);
  qk_for_each_position (BOARDS_KNIGHT, 1, check_danger, NULL);
  assert_squares (boards_rules_get_danger (qk_rules (), &finished), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queen-knight/rules/board", test_board);
  g_test_add_func ("/queen-knight/rules/targets", test_targets);
  g_test_add_func ("/queen-knight/rules/knight-changes-colour", test_knight_changes_colour);
  g_test_add_func ("/queen-knight/rules/perft", test_perft);
  g_test_add_func ("/queen-knight/rules/outcomes", test_outcomes);
  g_test_add_func ("/queen-knight/rules/danger", test_danger);
  return g_test_run ();
}
