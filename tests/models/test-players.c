/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-home-model.h"
#include "boards-launch.h"
#include "boards-players-model.h"
#include "boards-profile-model.h"
#include "boards-settings.h"
#include "model-fixture.h"

/* Starts the program with `--player=NAME`, or with no arguments if that is NULL. */
static gpointer
launch (Fixture *self, const char *name)
{
  BoardsLaunch *launch = boards_launch_new ();
  g_autoptr (GVariantDict) options = g_variant_dict_new (NULL);
  g_autoptr (GAsyncResult) result = NULL;

  if (name != NULL)
    g_variant_dict_insert (options, "player", "s", name);
  g_assert_true (boards_launch_read_options (launch, options, NULL));
  boards_launch_run_async (launch, self->navigator, keep_result, &result);
  wait_for (&result);
  return get_page (self);
}

static void
assert_players (Fixture *self, const char *expected)
{
  g_autoptr (GArray) players = boards_profiles_list (self->profiles);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < players->len; i++)
    g_string_append_printf (names, "%s;",
                            boards_profile_get_name (&g_array_index (players, BoardsProfile, i)));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
assert_unfinished (Fixture *self, const char *moves)
{
  g_autoptr (BoardsMatchData) match =
      boards_autosave_dup_unfinished (boards_navigator_get_autosave (self->navigator), italian ());

  g_assert_cmpint (match != NULL, ==, moves != NULL);
  if (match != NULL)
    assert_line (boards_match_data_get_game (match), moves);
}

static guint
get_stars (void)
{
  guint stars;

  boards_settings_get_score ("best-stars", "queen-knight-perfect", &stars);
  return stars;
}

static void
play_and_score (Fixture *self, const char *moves, guint stars)
{
  start_match (self, italian (), NULL, NULL);
  make_moves (self, moves);
  boards_settings_raise_score ("best-stars", "queen-knight-perfect", stars);
}

static gpointer
open_players (Fixture *self)
{
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYERS });
}

/* Returns the page that is then in view. */
static gpointer
give_name (Fixture *self, const char *name)
{
  g_object_set (get_page (self), "name", name, NULL);
  boards_profile_model_accept (get_page (self));
  return get_page (self);
}

static gpointer
edit (Fixture *self, guint index)
{
  g_object_set (open_players (self), "editing", TRUE, NULL);
  boards_players_model_choose (get_page (self), index);
  return get_page (self);
}

static void
test_alone_is_never_asked (Fixture *self, gconstpointer data)
{
  assert_text (launch (self, NULL), "subtitle", NULL);
  g_assert_cmpuint (self->n_settings_changes, ==, 0);

  /* Nothing has been stored, so the first name is the first player's. */
  launch (self, "Ana");
  assert_players (self, "Ana;");
  g_assert_true (boards_settings_get_player () == boards_settings_get ());
  restart (self);
  assert_text (launch (self, NULL), "subtitle", "Ana");
  g_assert_true (BOARDS_IS_HOME_MODEL (get_page (self)));
}

static void
test_each_keeps_their_own (Fixture *self, gconstpointer data)
{
  launch (self, NULL);
  play_and_score (self, "22-18", 4);

  g_assert_true (BOARDS_IS_HOME_MODEL (launch (self, "Ion")));
  g_assert_false (boards_navigator_can_go_back (self->navigator));
  assert_unfinished (self, NULL);
  g_assert_cmpuint (get_stars (), ==, 0);
  play_and_score (self, "21-17", 6);

  restart (self);
  g_assert_true (BOARDS_IS_PLAYERS_MODEL (launch (self, NULL)));
  assert_players (self, "First Player;Ion;");
  g_assert_cmpuint (boards_page_model_get_cursor (get_page (self)), ==, 1);
  boards_players_model_choose (get_page (self), 0);
  WAIT_UNTIL (BOARDS_IS_HOME_MODEL (get_page (self)));
  assert_unfinished (self, "22-18");
  g_assert_cmpuint (get_stars (), ==, 4);

  launch (self, " ION ");
  assert_players (self, "First Player;Ion;");
  assert_unfinished (self, "21-17");
  g_assert_cmpuint (get_stars (), ==, 6);
}

static void
test_names (Fixture *self, gconstpointer data)
{
  launch (self, "Ana");
  boards_players_model_add (open_players (self));
  assert_text (give_name (self, " "), "error",
               "A name needs 1 to 20 letters, digits or other signs that can be seen.");
  assert_text (give_name (self, "ana"), "error",
               "Another player has that name. Add a letter to tell them apart.");
  assert_notified (self);

  g_assert_true (BOARDS_IS_PLAYERS_MODEL (give_name (self, "../<b>Ștefan")));
  assert_players (self, "../<b>Ștefan;Ana;");
  g_assert_cmpuint (boards_page_model_get_cursor (get_page (self)), ==, 0);
  g_assert_cmpuint (get_uint (edit (self, 0), "picture"), ==, 0);
  go_back (self);

  g_object_set (edit (self, 1), "picture", 5, NULL);
  give_name (self, "ANA");
  assert_text (go_back (self), "subtitle", "ANA");
  assert_text (get_page (self), "player-art", "players/rabbit");
}

static void
test_removing_loses_nothing (Fixture *self, gconstpointer data)
{
  launch (self, "Ana");
  g_assert_false (get_boolean (edit (self, 0), "can-remove"));
  launch (self, "Ion");
  play_and_score (self, "21-17", 6);

  boards_profile_model_remove (edit (self, 1));
  assert_players (self, "Ana;");
  edit (self, 0);
  assert_text (give_name (self, "Ion"), "error",
               "A player who was removed has that name. Choose another.");
  go_back (self);
  go_back (self);
  WAIT_UNTIL (BOARDS_IS_HOME_MODEL (get_page (self)));
  assert_text (get_page (self), "subtitle", "Ana");

  restart (self);
  launch (self, NULL);
  boards_players_model_restore (open_players (self));
  g_assert_false (get_boolean (get_page (self), "can-restore"));
  launch (self, "Ion");
  assert_unfinished (self, "21-17");
  g_assert_cmpuint (get_stars (), ==, 6);
}

static void
test_damaged_list (Fixture *self, gconstpointer data)
{
  g_settings_set_value (boards_settings_get (), "players",
                        g_variant_new_parsed ("[('../x', 'Ana', 'cat'), ('', 'Ion', 'dragon')]"));
  g_settings_set_string (boards_settings_get (), "last-player", "../x");
  restart (self);
  assert_players (self, "Ion;");
  assert_text (launch (self, NULL), "player-art", "players/cat");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/players/alone-is-never-asked", test_alone_is_never_asked);
  add_test ("/players/each-keeps-their-own", test_each_keeps_their_own);
  add_test ("/players/names", test_names);
  add_test ("/players/removing-loses-nothing", test_removing_loses_nothing);
  add_test ("/players/damaged-list", test_damaged_list);

  return g_test_run ();
}
