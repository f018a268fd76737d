/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-mistake-model.h"
#include "boards-mistakes.h"
#include "boards-puzzle-list-model.h"
#include "boards-puzzle-model.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "boards-study-model.h"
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
  BoardsMove move =
      move_of (boards_page_model_get_rules (page), boards_board_model_get_position (page), text);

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

  boards_attempt_model_next (page);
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
  boards_attempt_model_hint (page);
  assert_contains (self->log->str, "speak: Look at this piece: e3, black knight.");
  g_assert_cmpuint (n_changes, ==, 2);

  make_moves (self, "e5e3");
  g_assert_cmpuint (boards_puzzle_stars_get (queen_knight (), 0), ==, 1);
}

static void
test_left_while_checking (Fixture *self, gconstpointer data)
{
  gpointer page = g_object_ref (open_puzzle (self, 0));

  try_move (page, "e5a1");
  boards_attempt_model_start_again (page);
  try_move (page, "e5a1");
  go_back (self);
  g_assert_finalize_object (page);
}

static void
test_ends_of_the_list (Fixture *self, gconstpointer data)
{
  guint n_puzzles = boards_rules_get_info (queen_knight ())->n_puzzles;

  g_assert_true (BOARDS_IS_PUZZLE_LIST_MODEL (open_puzzle (self, n_puzzles)));
  boards_attempt_model_next (open_puzzle (self, n_puzzles - 1));
  g_assert_true (BOARDS_IS_PUZZLE_LIST_MODEL (get_page (self)));
  g_assert_cmpuint (boards_page_model_get_cursor (get_page (self)), ==, n_puzzles - 1);
}

static void
test_first_hint_shows_the_escapes (Fixture *self, gconstpointer data)
{
  gpointer page = open_puzzle (self, 5);

  boards_attempt_model_hint (page);
  assert_text (page, "message", "The knight can escape here: c3, e3. Ask again for the move.");
  g_assert_cmphex (get_marks (page).squares[BOARDS_MARK_POINTED], ==,
                   boards_square_bit (square_of (queen_knight (), "c3")) |
                       boards_square_bit (square_of (queen_knight (), "e3")));
}

static void
test_own_knight_is_shown_only_its_best_escapes (Fixture *self, gconstpointer data)
{
  BoardsPosition position = position_of (queen_knight (), "8/8/3Q4/8/5n2/8/8/8 b - - 0 1");
  BoardsSquareSet squares;
  g_autofree char *text = boards_rules_describe_escapes (queen_knight (), &position, &squares);

  g_assert_cmpstr (text, ==, "The knight can escape here: e2.");
}

static void
test_own_count (Fixture *self, gconstpointer data)
{
  gpointer page = open_puzzle (self, 5);
  g_autofree char *count = NULL;
  double fraction;

  make_moves (self, "a2d2");
  count = boards_game_model_describe_counter (page, &fraction);
  g_assert_cmpstr (count, ==, "Moves: 1 of 2");
  g_assert_cmpfloat (fraction, ==, 0.5);
}

static void
test_starting_again_keeps_the_hint (Fixture *self, gconstpointer data)
{
  gpointer page = open_puzzle (self, 0);

  boards_attempt_model_hint (page);
  make_moves (self, "e5e3");
  boards_attempt_model_start_again (page);
  make_moves (self, "e5e3");
  g_assert_cmpuint (boards_puzzle_stars_get (queen_knight (), 0), ==, 2);

  boards_attempt_model_next (page);
  g_assert_cmpuint (get_uint (page, "stars"), ==, 3);
}

static guint
find_puzzle (BoardsRules *rules, const char *id)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  for (guint i = 0; i < info->n_puzzles; i++)
    if (g_str_equal (info->get_puzzle (i).id, id))
      return i;

  g_error ("There is no puzzle %s", id);
}

/* Each line of the sample has the game, id, position and solution of a released puzzle. */
static void
test_released_puzzles_keep_their_stars (Fixture *self, gconstpointer data)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "storage", "saved", "puzzles-1.tsv", NULL);
  GVariantBuilder stored = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a{su}");
  g_autofree char *text = NULL;
  g_auto (GStrv) fields = NULL;
  guint n_puzzles;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  fields = g_strsplit_set (text, "\t\n", -1);
  n_puzzles = g_strv_length (fields) / 4;

  for (gsize i = 0; i < n_puzzles; i++)
    {
      g_autofree char *name = g_strjoin ("-", fields[4 * i], fields[4 * i + 1], NULL);

      g_variant_builder_add (&stored, "{su}", name, (guint) i % 3 + 1);
    }
  g_settings_set (boards_settings_get_player (), BOARDS_PUZZLE_STARS_KEY, "a{su}", &stored);

  for (gsize i = 0; i < n_puzzles; i++)
    {
      BoardsRules *rules = g_str_equal (fields[4 * i], "italian") ? italian () : queen_knight ();
      guint index = find_puzzle (rules, fields[4 * i + 1]);
      BoardsPuzzle puzzle = boards_rules_get_info (rules)->get_puzzle (index);
      g_autofree guint8 *stars = boards_puzzle_stars_list (rules);

      g_assert_cmpstr (puzzle.position, ==, fields[4 * i + 2]);
      g_assert_cmpstr (puzzle.solution, ==, fields[4 * i + 3]);
      g_assert_cmpuint (stars[index], ==, i % 3 + 1);
    }

  g_assert_cmpuint (boards_puzzle_stars_add_up (italian (), BOARDS_EVERY_GRADE).n_solved, ==, 210);
}

static void
test_pages (Fixture *self, gconstpointer data)
{
  gpointer list = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, italian () });
  guint next = 0;

  /* The pages of the grades hold every puzzle once, and go round. */
  for (guint grade = 1; grade <= BOARDS_PUZZLE_MAX_GRADE; grade++)
    do
      {
        BoardsPuzzleRange range = boards_puzzle_list_model_get_page (list, grade);

        g_assert_cmpuint (range.first, ==, next);
        g_assert_cmpuint (range.suggested, ==, next);
        g_assert_cmpuint (range.end - range.first, <=, BOARDS_PUZZLES_PER_PAGE);
        next = range.end;
        boards_puzzle_list_model_turn_page (list, grade, TRUE);
      }
    while (boards_puzzle_list_model_get_page (list, grade).page != 0);
  g_assert_cmpuint (next, ==, boards_rules_get_info (italian ())->n_puzzles);

  boards_puzzle_list_model_turn_page (list, 2, FALSE);
  g_assert_true (is_logged (self, "speak: Page 2 of 7: puzzles 55–84"));
  g_assert_cmpuint (boards_puzzle_list_model_get_page (list, 2).page, ==, 6);
}

static void
test_list_carries_on_after_a_puzzle (Fixture *self, gconstpointer data)
{
  gpointer list = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, italian () });
  BoardsPuzzleRange range;

  boards_puzzle_list_model_turn_page (list, 2, TRUE);
  boards_puzzle_list_model_open (list, 83);
  boards_puzzle_stars_submit (italian (), 83, 1);
  boards_puzzle_stars_submit (italian (), 84, 3);
  go_back (self);

  range = boards_puzzle_list_model_get_page (list, 2);
  g_assert_cmpuint (range.page, ==, 2);
  g_assert_cmpuint (range.suggested, ==, 85);
}

static void
test_solved_puzzle_opens_in_analysis (Fixture *self, gconstpointer data)
{
  const BoardsGameInfo *info = boards_rules_get_info (italian ());
  guint index = 0;
  BoardsPosition start;
  BoardsAttempt *attempt;
  gpointer page, study;

  while (info->get_puzzle (index).position[0] != 'B')
    index++;
  start = position_of (italian (), info->get_puzzle (index).position);
  boards_puzzle_list_model_open (
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, italian () }), index);
  page = get_page (self);
  attempt = boards_attempt_model_get_attempt (page);

  while (!get_boolean (page, "solved"))
    {
      guint n_made = boards_attempt_count_moves (attempt);

      boards_game_model_move (page, &boards_attempt_get_remaining (attempt)->moves[0]);
      WAIT_UNTIL (boards_attempt_count_moves (attempt) > n_made);
    }

  boards_attempt_model_analyse (page);
  study = get_page (self);
  g_assert_true (BOARDS_IS_STUDY_MODEL (study));
  g_assert_true (get_boolean (study, "analysis"));
  g_assert_true (get_boolean (study, "flipped"));
  g_assert_true (boards_position_same (boards_board_model_get_position (study), &start));
  g_assert_cmpuint (boards_game_get_n_plies (boards_game_model_get_game (study)), ==,
                    boards_attempt_get_puzzle (attempt)->solution.n_moves);

  go_back (self);
  g_assert_true (get_page (self) == page);
  g_assert_true (get_boolean (page, "solved"));
}

static guint
count_mistakes (BoardsRules *rules)
{
  g_autoptr (GPtrArray) mistakes = boards_mistakes_list (rules);

  return mistakes->len;
}

static void
test_a_mistake_comes_back_until_it_is_solved (Fixture *self, gconstpointer data)
{
  gpointer list, page;

  start_match (self, queen_knight (), "perfect", NULL);
  make_moves (self, "d1d3");
  WAIT_UNTIL (count_mistakes (queen_knight ()) == 1);
  g_assert_cmpuint (count_mistakes (italian ()), ==, 0);

  list = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PUZZLES, queen_knight () });
  assert_text (list, "mistakes", "1 position from your games to try again");
  boards_puzzle_list_model_open_mistakes (list);
  page = get_page (self);
  assert_text (page, "status-detail", "In your game you played Qd3.");
  assert_showing_changes_nothing (self);

  try_move (page, "d1d3");
  WAIT_UNTIL (is_logged (self, "is not the solution."));
  g_assert_cmpuint (count_mistakes (queen_knight ()), ==, 1);

  make_moves (self, "d1d4");
  boards_attempt_model_next (page);
  g_assert_true (get_page (self) == list);
  assert_text (list, "mistakes", NULL);
}

static void
test_mistakes_are_bounded (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) mistakes = NULL;

  boards_settings_set_choice (BOARDS_MISTAKES_KEY, "italian " TRAP, "22-18 22-19");
  boards_settings_set_choice (BOARDS_MISTAKES_KEY, "italian nonsense", "22-18 22-19");
  boards_settings_set_choice (BOARDS_MISTAKES_KEY, "italian W:W22:B1", "22-18");
  for (guint i = 0; i < BOARDS_MAX_MISTAKES; i++)
    {
      g_autofree char *name = g_strdup_printf ("queen-knight 8/8/8/4n3/8/8/8/3Q4 w - - %u 2", i);

      boards_settings_set_choice (BOARDS_MISTAKES_KEY, name, "d1d2 d1f3");
    }

  start_match (self, queen_knight (), "perfect", NULL);
  make_moves (self, "d1d3");
  do
    {
      g_main_context_iteration (NULL, TRUE);
      g_clear_pointer (&mistakes, g_ptr_array_unref);
      mistakes = boards_mistakes_list (queen_knight ());
    }
  while (!g_str_equal (((BoardsPuzzle *) mistakes->pdata[mistakes->len - 1])->mistake, "d1d3"));

  g_assert_cmpuint (mistakes->len, ==, BOARDS_MAX_MISTAKES);
  g_assert_true (g_str_has_suffix (((BoardsPuzzle *) mistakes->pdata[0])->id, " 1 2"));
  g_assert_cmpuint (count_mistakes (italian ()), ==, 1);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/puzzle-model/solve", test_solve);
  add_test ("/puzzle-model/wrong-move-and-hint", test_wrong_move_and_hint);
  add_test ("/puzzle-model/left-while-checking", test_left_while_checking);
  add_test ("/puzzle-model/ends-of-the-list", test_ends_of_the_list);
  add_test ("/puzzle-model/first-hint-shows-the-escapes", test_first_hint_shows_the_escapes);
  add_test ("/puzzle-model/own-count", test_own_count);
  add_test ("/puzzle-model/starting-again-keeps-the-hint", test_starting_again_keeps_the_hint);
  add_test ("/puzzle-model/released-puzzles-keep-their-stars",
            test_released_puzzles_keep_their_stars);
  add_test ("/puzzle-model/pages", test_pages);
  add_test ("/puzzle-model/list-carries-on-after-a-puzzle", test_list_carries_on_after_a_puzzle);
  add_test ("/puzzle-model/solved-puzzle-opens-in-analysis", test_solved_puzzle_opens_in_analysis);
  add_test ("/puzzle-model/a-mistake-comes-back-until-it-is-solved",
            test_a_mistake_comes_back_until_it_is_solved);
  add_test ("/puzzle-model/mistakes-are-bounded", test_mistakes_are_bounded);

  add_test ("/puzzle-model/own-knight-is-shown-only-its-best-escapes",
            test_own_knight_is_shown_only_its_best_escapes);

  return g_test_run ();
}
