/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-list-model.h"
#include "boards-puzzle-model.h"
#include "boards-puzzle-stars.h"
#include "model-fixture.h"

static gpointer
open_puzzle (Fixture *self, guint index)
{
  boards_puzzle_list_model_open (
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, queen_knight () }), index);
  return get_page (self);
}

static void
try_move (gpointer page, const char *text)
{
  BoardsMove move = move_of (queen_knight (), boards_board_model_get_position (page), text);

  boards_game_model_move (page, &move);
}

static void
test_solve (Fixture *self, gconstpointer data)
{
  gpointer page = open_puzzle (self, 0);

  assert_contains (self->log->str, "speak: Puzzle 1\n");
  make_moves (self, "e5e3");
  assert_sound (self, BOARDS_SOUND_WIN);
  g_assert_cmpuint (boards_puzzle_stars_get (queen_knight (), 0), ==, 3);
  assert_showing_changes_nothing (self);

  boards_puzzle_model_next (page);
  assert_text (page, "title", "Puzzle 2");
  g_assert_true (get_boolean (page, "unsolved"));
  go_back (self);
  assert_showing_changes_nothing (self);
}

static void
test_wrong_move_and_hint (Fixture *self, gconstpointer data)
{
  gpointer page = open_puzzle (self, 0);
  guint n_changes = 0;

  count_signal (page, "notify::stars", &n_changes);
  try_move (page, "e5a1");
  WAIT_UNTIL (is_logged (self, "is not the solution."));
  assert_sound (self, BOARDS_SOUND_REFUSE);
  g_assert_cmpint (get_marks (page).arrows[0].kind, ==, BOARDS_ARROW_REFUSED);
  boards_puzzle_model_hint (page);
  assert_contains (self->log->str, "speak: Look at this piece: e5, white queen.");
  g_assert_cmpuint (n_changes, ==, 2);

  make_moves (self, "e5e3");
  g_assert_cmpuint (boards_puzzle_stars_get (queen_knight (), 0), ==, 1);
}

static void
test_left_while_checking (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (open_puzzle (self, 0));

  try_move (page, "e5a1");
  boards_puzzle_model_start_again (page);
  try_move (page, "e5a1");
  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_ends_of_the_list (Fixture *self, gconstpointer data)
{
  guint n_puzzles = boards_rules_get_info (queen_knight ())->n_puzzles;

  g_assert_true (BOARDS_IS_PUZZLE_LIST_MODEL (open_puzzle (self, n_puzzles)));
  boards_puzzle_model_next (open_puzzle (self, n_puzzles - 1));
  g_assert_true (BOARDS_IS_PUZZLE_LIST_MODEL (get_page (self)));
  g_assert_cmpuint (boards_page_model_get_cursor (get_page (self)), ==, n_puzzles - 1);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/puzzle-model/solve", test_solve);
  add_test ("/puzzle-model/wrong-move-and-hint", test_wrong_move_and_hint);
  add_test ("/puzzle-model/left-while-checking", test_left_while_checking);
  add_test ("/puzzle-model/ends-of-the-list", test_ends_of_the_list);

  return g_test_run ();
}
