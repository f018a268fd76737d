/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-attempt.h"
#include "boards-best-stars.h"
#include "boards-choices.h"
#include "boards-puzzle-stars.h"
#include "boards-settings.h"
#include "helpers.h"

#define QUEEN_WINS "1. Qd2 Nf7 2. Qd5 Nh8 3. Qf5 Ng6 4. Qxg6 1-0"
#define QUEEN_LOSES "1. Qd3 Nxd3 0-1"

static void
set_key (const char *key, const char *value)
{
  g_assert_true (g_settings_set_value (boards_settings_get (), key, g_variant_new_parsed (value)));
}

static void
assert_key (const char *key, const char *expected)
{
  g_autoptr (GVariant) value = g_settings_get_value (boards_settings_get (), key);
  g_autofree char *text = g_variant_print (value, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static const BoardsLevel *
find_level (BoardsRules *rules, const char *id)
{
  return boards_game_info_find_level (boards_rules_get_info (rules), id);
}

static void
test_scores (void)
{
  guint score;

  g_assert_true (boards_settings_check (NULL));
  set_key ("best-stars", "{'other': uint32 5}");
  g_assert_false (boards_settings_get_score ("best-stars", "a", &score));
  g_assert_cmpuint (score, ==, 0);

  g_assert_true (boards_settings_raise_score ("best-stars", "a", 2));
  g_assert_false (boards_settings_raise_score ("best-stars", "a", 2));
  g_assert_false (boards_settings_raise_score ("best-stars", "a", 1));
  g_assert_true (boards_settings_raise_score ("best-stars", "a", 3));
  assert_key ("best-stars", "{'other': 5, 'a': 3}");
}

static void
test_choices (void)
{
  BoardsSetup chosen, read, usual;

  boards_setup_init (&chosen, get_italian ());
  chosen.level = find_level (get_italian (), "4");
  chosen.side = BOARDS_BLACK;
  chosen.time_control = (BoardsTimeControl){ 300, 3 };
  chosen.opening.kind = BOARDS_OPENING_BALANCED;
  boards_choices_write_setup (&chosen);

  boards_choices_read_setup (get_italian (), &read);
  g_assert_cmpstr (read.level->id, ==, "4");
  g_assert_cmpint (read.side, ==, BOARDS_BLACK);
  g_assert_cmpuint (read.time_control.seconds, ==, 300);
  g_assert_cmpuint (read.time_control.increment, ==, 3);
  g_assert_cmpint (read.opening.kind, ==, BOARDS_OPENING_BALANCED);
  assert_key ("openings", "{'italian': 'random'}");

  boards_choices_read_robot (get_italian (), &read);
  g_assert_cmpstr (read.level->id, ==, "4");
  g_assert_cmpint (read.side, ==, BOARDS_WHITE);
  g_assert_cmpuint (read.time_control.seconds, ==, 0);

  chosen.level = NULL;
  boards_choices_write_setup (&chosen);
  boards_choices_read_setup (get_italian (), &read);
  g_assert_null (read.level);

  boards_setup_init (&usual, get_italian ());
  boards_choices_read_robot (get_italian (), &read);
  g_assert_true (read.level == usual.level);
}

static void
test_choices_that_do_not_fit (void)
{
  BoardsSetup read, usual;

  set_key ("opponents", "{'queen-knight': 'no-such-robot'}");
  set_key ("sides", "{'queen-knight': 'black'}");
  set_key ("clocks", "{'queen-knight': '300'}");
  set_key ("openings", "{'queen-knight': 'random'}");

  boards_setup_init (&usual, get_queen_knight ());
  boards_choices_read_robot (get_queen_knight (), &read);
  g_assert_true (read.level == usual.level);
  boards_choices_read_setup (get_queen_knight (), &read);
  g_assert_cmpstr (read.level->id, ==, "gentle");
  g_assert_cmpint (read.side, ==, BOARDS_WHITE);
  g_assert_cmpuint (read.time_control.seconds, ==, 0);
  g_assert_cmpint (read.opening.kind, ==, BOARDS_OPENING_FREE);
}

static gboolean
submit (const char *first_round, const char *second_round, gboolean helped)
{
  g_autoptr (GPtrArray) rounds = boards_record_array_new ();
  g_autoptr (BoardsMatchData) match = NULL;

  g_ptr_array_add (rounds, read_record (first_round));
  g_ptr_array_add (rounds, read_record (second_round));
  boards_record_set_tag (rounds->pdata[0], "BoardsRobot", "perfect");
  boards_record_set_tag (rounds->pdata[0], "BoardsRobotSide", "Black");
  match = boards_match_data_read (rounds, NULL);
  match->helped = helped;

  return boards_best_stars_submit (match);
}

static void
test_best_stars (void)
{
  const BoardsLevel *perfect = find_level (get_queen_knight (), "perfect");

  g_settings_reset (boards_settings_get (), "best-stars");
  g_assert_false (submit (QUEEN_WINS, QUEEN_WINS, TRUE));
  g_assert_false (submit (QUEEN_WINS, "1. Qd2 *", FALSE));
  g_assert_cmpuint (boards_best_stars_get (get_queen_knight (), perfect), ==, 0);

  g_assert_true (submit (QUEEN_LOSES, QUEEN_WINS, FALSE));
  g_assert_true (submit (QUEEN_WINS, QUEEN_WINS, FALSE));
  g_assert_false (submit (QUEEN_LOSES, QUEEN_WINS, FALSE));
  g_assert_cmpuint (boards_best_stars_get (get_queen_knight (), perfect), ==, 6);
  assert_key ("best-stars", "{'queen-knight-perfect': 6}");
}

static void
test_puzzle_stars (void)
{
  BoardsRules *rules = get_queen_knight ();
  guint n_puzzles = boards_rules_get_info (rules)->n_puzzles;

  boards_puzzle_stars_submit (rules, 0, 2);
  boards_puzzle_stars_submit (rules, 0, 1);
  assert_key ("puzzle-stars", "{'queen-knight-e5e3': 2}");
  g_assert_cmpuint (boards_puzzle_stars_get (rules, 1), ==, 0);

  /* A number that is too large counts as all of a puzzle's stars. */
  boards_puzzle_stars_submit (rules, n_puzzles - 1, 99);
  g_assert_cmpuint (boards_puzzle_stars_get (rules, n_puzzles - 1), ==, 3);

  g_assert_cmpuint (boards_puzzle_stars_add_up (rules, 1).stars, ==, 2);
  g_assert_cmpuint (boards_puzzle_stars_add_up (rules, 1).possible, ==, 15);
  g_assert_cmpuint (boards_puzzle_stars_add_up (rules, BOARDS_EVERY_GRADE).stars, ==, 5);
  g_assert_cmpuint (boards_puzzle_stars_add_up (rules, BOARDS_EVERY_GRADE).possible, ==,
                    (guint64) BOARDS_PUZZLE_STARS * n_puzzles);
  g_assert_cmpuint (boards_puzzle_stars_add_up (get_italian (), BOARDS_EVERY_GRADE).stars, ==, 0);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/settings/scores", test_scores);
  g_test_add_func ("/settings/choices", test_choices);
  g_test_add_func ("/settings/choices-that-do-not-fit", test_choices_that_do_not_fit);
  g_test_add_func ("/settings/best-stars", test_best_stars);
  g_test_add_func ("/settings/puzzle-stars", test_puzzle_stars);

  return g_test_run ();
}
