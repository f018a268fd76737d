/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The samples are files that Boards wrote. They never change: a new version of the format gets a
 * folder of its own, and the old ones still have to open. */

#include <errno.h>
#include <glib/gstdio.h>

#include "boards-best-stars.h"
#include "boards-choices.h"
#include "boards-profiles.h"
#include "boards-puzzle-stars.h"
#include "storage-helpers.h"

static void
copy_folder (const char *from, const char *to)
{
  g_autoptr (GDir) dir = g_dir_open (from, 0, NULL);

  g_assert_no_errno (g_mkdir_with_parents (to, 0700));
  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *copy = g_build_filename (to, name, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (source, &text, NULL, NULL))
        g_assert_true (g_file_set_contents (copy, text, -1, NULL));
      else
        copy_folder (source, copy);
    }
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
check_italian (BoardsAutosave *autosave)
{
  g_autoptr (BoardsMatchData) match = boards_autosave_dup_unfinished (autosave, get_italian ());
  g_autoptr (GPtrArray) rounds = boards_match_data_write (match);

  assert_moves (match, "1. 22-18 10-14 2. 23-19 14x23 3. 28x19 11-15 4. 26-22 *");
  g_assert_cmpstr (match->setup.level->id, ==, "3");
  g_assert_cmpint (match->setup.side, ==, BOARDS_BLACK);
  g_assert_cmpuint (boards_clock_get_left (match->clock, BOARDS_WHITE), ==, 308123);
  g_assert_cmpuint (boards_clock_get_left (match->clock, BOARDS_BLACK), ==, 283563);
  g_assert_true (match->helped);

  /* Going on with it adds nothing to the history. */
  boards_record_set_tag (rounds->pdata[0], "BoardsWhiteClock", "1000");
  boards_match_storage_save_async (BOARDS_MATCH_STORAGE (autosave), rounds, FALSE, NULL, NULL,
                                   NULL);
}

static void
check_queen_knight (BoardsAutosave *autosave)
{
  g_autoptr (BoardsMatchData) match =
      boards_autosave_dup_unfinished (autosave, get_queen_knight ());

  assert_moves (match, "1. Qd4 Nc6 2. Qd5 *");
  g_assert_cmpstr (match->setup.level->id, ==, "perfect");
  g_assert_cmpuint (boards_match_data_get_round (match), ==, 1);
  g_assert_cmpuint (boards_match_data_get_total_stars (match), ==, 3);
  g_assert_false (match->helped);
}

static void
check_history (BoardsStore *store)
{
  static const struct
  {
    const char *last_round;
    BoardsMatchState state;
    guint n_rounds;
  } expected[] = {
    { "1. 22-18 12-15 *", BOARDS_MATCH_PLAYING, 1 },
    { "1. 22x13 *", BOARDS_MATCH_OVER, 1 },
    { "1. Qd4 Nd7 2. Qxd7 1-0", BOARDS_MATCH_OVER, 2 },
  };
  g_autoptr (GListModel) history = list_history (store, NULL);

  g_assert_cmpuint (g_list_model_get_n_items (history), ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, i);
      GPtrArray *rounds = boards_history_entry_get_rounds (entry);
      g_autoptr (BoardsMatchData) match = boards_match_data_read (rounds, NULL);
      g_autofree char *moves = write_moves (rounds->pdata[rounds->len - 1]);

      g_assert_cmpstr (moves, ==, expected[i].last_round);
      g_assert_cmpint (boards_match_data_get_state (match), ==, expected[i].state);
      g_assert_cmpuint (rounds->len, ==, expected[i].n_rounds);
    }
}

static void
check_settings (void)
{
  BoardsSetup setup;

  boards_choices_read_setup (get_queen_knight (), &setup);
  g_assert_cmpstr (setup.level->id, ==, "perfect");
  g_assert_cmpuint (boards_best_stars_get (get_queen_knight (), setup.level), ==, 4);
  g_assert_cmpuint (boards_puzzle_stars_get (get_queen_knight (), 0), ==, 3);
}

/* What was stored belongs to the first player, and a second has none of it. */
static void
visit_as_another_player (BoardsProfiles *profiles)
{
  const BoardsProfile first = boards_profiles_get_current (profiles);
  BoardsProfile second = { .name = "Ion" };
  g_autoptr (GListModel) history = NULL;

  g_assert_true (boards_profiles_add (profiles, &second, NULL));
  boards_profiles_use (profiles, &second);
  history =
      list_history (boards_autosave_get_store (boards_profiles_get_autosave (profiles)), NULL);
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 0);
  g_assert_cmpuint (boards_puzzle_stars_get (get_queen_knight (), 0), ==, 0);
  boards_puzzle_stars_submit (get_queen_knight (), 0, 1);
  boards_profiles_use (profiles, &first);
}

static void
test_version_1 (void)
{
  g_autofree char *data = build_path (NULL);
  g_autofree char *settings =
      g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", NULL);
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (BoardsProfiles) profiles = NULL;
  g_autoptr (BoardsStore) store = NULL;
  BoardsAutosave *autosave;
  g_autoptr (GAsyncResult) result = NULL;

  copy_folder (g_test_get_filename (G_TEST_DIST, "storage", "saved", "version-1", NULL), data);
  copy_folder (g_test_get_filename (G_TEST_DIST, "storage", "saved", "settings-1", NULL), settings);

  profiles = boards_profiles_new (data);
  visit_as_another_player (profiles);
  autosave = boards_profiles_get_autosave (profiles);
  store = g_object_ref (boards_autosave_get_store (autosave));
  g_signal_connect_swapped (profiles, "problem", G_CALLBACK (add_problem), problems);
  boards_autosave_refresh_async (autosave, keep_result, &result);
  boards_autosave_refresh_finish (autosave, wait_for (&result));

  check_italian (autosave);
  check_queen_knight (autosave);
  check_history (store);
  check_settings ();
  g_assert_cmpstr (problems->str, ==, "");

  g_clear_object (&result);
  g_clear_object (&profiles);
  close_store (g_steal_pointer (&store));
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "keyfile", TRUE);
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/released-home/version-1", test_version_1);

  return g_test_run ();
}
