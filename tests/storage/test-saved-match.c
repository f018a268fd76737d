/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-match-data.h"
#include "boards-saved-match.h"
#include "helpers.h"

/* The samples are files that Boards wrote. They never change: a new version of the format gets a
 * folder of its own, and the old ones still have to load. */
static BoardsMatchData *
load_sample (const char *name)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "storage", "saved", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = boards_saved_match_load (path, &error);
  BoardsMatchData *match;

  g_assert_no_error (error);
  match = boards_match_data_read (rounds, &error);
  g_assert_no_error (error);

  return match;
}

static void
assert_moves (const BoardsMatchData *match, const char *expected)
{
  g_autofree char *moves =
      write_moves (boards_game_get_record (boards_match_data_get_game (match)));

  g_assert_cmpstr (moves, ==, expected);
  g_assert_cmpint (boards_match_data_get_state (match), ==, BOARDS_MATCH_PLAYING);
}

static void
test_version_1_italian (void)
{
  g_autoptr (BoardsMatchData) match = load_sample ("version-1/italian.pdn");

  assert_moves (match, "1. 22-18 10-14 2. 23-19 14x23 3. 28x19 11-15 4. 26-22 *");
  g_assert_cmpstr (match->setup.level->id, ==, "3");
  g_assert_cmpint (match->setup.side, ==, BOARDS_BLACK);
  g_assert_cmpuint (boards_clock_get_left (match->clock, BOARDS_WHITE), ==, 308123);
  g_assert_cmpuint (boards_clock_get_left (match->clock, BOARDS_BLACK), ==, 283563);
  g_assert_true (match->helped);
}

static void
test_version_1_queen_knight (void)
{
  g_autoptr (BoardsMatchData) match = load_sample ("version-1/queen-knight.pgn");

  assert_moves (match, "1. Qd4 Nc6 2. Qd5 *");
  g_assert_cmpstr (match->setup.level->id, ==, "perfect");
  g_assert_cmpuint (boards_match_data_get_round (match), ==, 1);
  g_assert_cmpuint (boards_match_data_get_total_stars (match), ==, 3);
  g_assert_false (match->helped);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/saved-match/version-1/italian", test_version_1_italian);
  g_test_add_func ("/saved-match/version-1/queen-knight", test_version_1_queen_knight);

  return g_test_run ();
}
