/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

static void
test_signals (void)
{
  BoardsGame *game = boards_game_new (italian (), NULL);
  guint moved = 0, jumped = 0, turns = 0, results = 0, items = 0;
  BoardsSide turn;

  count_signal (game, "moved", &moved);
  count_signal (game, "jumped", &jumped);
  count_signal (game, "notify::turn", &turns);
  count_signal (game, "notify::result", &results);
  count_signal (game, "items-changed", &items);

  play (game, "22-18 10-14 23-19");
  g_object_get (game, "turn", &turn, NULL);
  g_assert_cmpint (turn, ==, BOARDS_BLACK);
  g_assert_cmpuint (moved, ==, 3);
  g_assert_cmpuint (turns, ==, 3);
  g_assert_cmpuint (items, ==, 3);

  boards_game_go_to_ply (game, 1);
  g_assert_cmpuint (jumped, ==, 1);
  g_assert_cmpuint (turns, ==, 3);

  boards_game_go_to_ply (game, 2);
  boards_game_go_to_ply (game, 2);
  g_assert_cmpuint (moved, ==, 4);
  g_assert_cmpuint (items, ==, 3);
  g_assert_cmpuint (results, ==, 0);
  assert_line (game, "22-18 10-14 23-19");

  g_assert_finalize_object (game);
}

static void
test_illegal_move_changes_nothing (void)
{
  BoardsGame *game = boards_game_new (italian (), NULL);
  BoardsMove move = move_of (italian (), boards_game_get_position (game), "22-18");
  g_autoptr (GError) error = NULL;

  play (game, "22-18");
  g_assert_false (boards_game_play (game, &move, &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_ILLEGAL_MOVE);
  assert_line (game, "22-18");

  g_assert_finalize_object (game);
}

static void
test_variations (void)
{
  BoardsGame *game = boards_game_new (italian (), NULL);
  BoardsNode *main_end;

  play (game, "22-18 10-14 23-19");
  main_end = boards_game_get_node (game);

  boards_game_go_to_ply (game, 1);
  play (game, "12-16");
  assert_line (game, "22-18 12-16");
  g_assert_true (boards_record_get_end (boards_game_get_record (game)) == main_end);

  boards_game_go_to_ply (game, 1);
  play (game, "10-14");
  assert_line (game, "22-18 10-14 23-19");
  g_assert_cmpuint (boards_game_get_ply (game), ==, 2);

  boards_game_go_to_node (game, boards_game_get_node (game)->alternative);
  assert_line (game, "22-18 12-16");

  g_assert_finalize_object (game);
}

static void
test_result_follows_the_moves (void)
{
  BoardsGame *game = boards_game_new (queen_knight (), NULL);
  guint results = 0;

  count_signal (game, "notify::result", &results);
  play (game, "d3 d3");
  g_assert_cmpint (boards_game_get_outcome (game).ending, ==, BOARDS_ENDING_NO_PIECES);
  g_assert_cmpint (boards_game_get_record (game)->result, ==, BOARDS_RESULT_BLACK_WINS);
  g_assert_cmpuint (results, ==, 1);

  boards_game_go_to_ply (game, 0);
  g_assert_cmpint (boards_game_get_outcome (game).result, ==, BOARDS_RESULT_NONE);
  g_assert_cmpint (boards_game_get_final_outcome (game).result, ==, BOARDS_RESULT_BLACK_WINS);

  /* A variation does not change who won. */
  play (game, "d4 c4 c4");
  g_assert_cmpint (boards_game_get_outcome (game).result, ==, BOARDS_RESULT_WHITE_WINS);
  g_assert_cmpint (boards_game_get_record (game)->result, ==, BOARDS_RESULT_BLACK_WINS);

  g_assert_finalize_object (game);
}

static void
test_declared_outcome (void)
{
  BoardsGame *game = boards_game_new (italian (), NULL);
  BoardsGame *copy;

  play (game, "22-18 10-14");
  boards_game_declare (game, (BoardsOutcome){ BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT });

  copy = boards_game_new_for_record (boards_record_copy (boards_game_get_record (game)));
  g_assert_cmpint (boards_game_get_outcome (copy).result, ==, BOARDS_RESULT_DRAW);
  g_assert_cmpint (boards_game_get_outcome (copy).ending, ==, BOARDS_ENDING_AGREEMENT);

  boards_game_truncate (game, 1);
  assert_line (game, "22-18");
  g_assert_cmpint (boards_game_get_outcome (game).result, ==, BOARDS_RESULT_NONE);

  g_assert_finalize_object (copy);
  g_assert_finalize_object (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/signals", test_signals);
  g_test_add_func ("/game/illegal-move-changes-nothing", test_illegal_move_changes_nothing);
  g_test_add_func ("/game/variations", test_variations);
  g_test_add_func ("/game/result-follows-the-moves", test_result_follows_the_moves);
  g_test_add_func ("/game/declared-outcome", test_declared_outcome);

  return g_test_run ();
}
