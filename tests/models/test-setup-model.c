/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-choices.h"
#include "boards-history-summary.h"
#include "boards-registry.h"
#include "boards-settings.h"
#include "boards-setup-model.h"
#include "model-fixture.h"

#define CUSTOM_CLOCK 7
#define TABLE_D 5
#define BY_NUMBER 6

/* Takes the names. */
static void
assert_names (GStrv names, const char *expected)
{
  g_autofree char *joined = g_strjoinv (", ", names);

  g_assert_cmpstr (joined, ==, expected);
  g_strfreev (names);
}

static void
assert_clock (const BoardsSetup *setup, guint seconds, guint increment)
{
  g_assert_cmpuint (setup->time_control.seconds, ==, seconds);
  g_assert_cmpuint (setup->time_control.increment, ==, increment);
}

static const BoardsSetup *
get_match_setup (Fixture *self)
{
  return &boards_match_model_get_data (get_page (self))->setup;
}

static const char *
get_tag (Fixture *self, const char *name)
{
  return boards_record_get_tag (
      boards_game_get_record (boards_game_model_get_game (get_page (self))), name);
}

static void
test_custom_clock (Fixture *self, gconstpointer data)
{
  BoardsSetupModel *model = boards_setup_model_new_for_home (italian ());
  guint n_clocks = 0;

  g_assert_false (get_boolean (model, "asks-minutes"));
  g_object_set (model, "clock", CUSTOM_CLOCK, NULL);
  g_assert_true (get_boolean (model, "asks-minutes"));

  /* On the way to 5 min + 4 s it is a listed clock, and the fields have to stay. */
  count_signal (model, "notify::clock", &n_clocks);
  g_object_set (model, "minutes", 5, "increment", 3, NULL);
  g_object_set (model, "increment", 4, NULL);
  g_assert_cmpuint (n_clocks, ==, 0);

  g_object_set (model, "clock", 0, NULL);
  assert_clock (boards_setup_model_get_setup (model), 0, 0);
  g_object_set (model, "clock", CUSTOM_CLOCK, NULL);
  g_assert_finalize_object (model);

  model = boards_setup_model_new_for_home (italian ());
  g_assert_cmpuint (get_uint (model, "clock"), ==, CUSTOM_CLOCK);
  g_assert_cmpuint (get_uint (model, "minutes"), ==, 5);
  boards_setup_model_play (model, self->navigator);
  assert_clock (get_match_setup (self), 300, 4);
  g_assert_finalize_object (model);
}

static void
test_opening_by_number (Fixture *self, gconstpointer data)
{
  BoardsSetupModel *model = boards_setup_model_new_for_home (italian ());

  assert_names (boards_setup_model_list_openings (model),
                "Free, 3 Random Moves, Table A, Table B, Table C, Table D, By Number");
  g_object_set (model, "opening", BY_NUMBER, "number", 999, NULL);
  g_assert_cmpuint (get_uint (model, "number"), ==, 174);
  g_object_set (model, "number", 28, "side", BOARDS_BLACK, NULL);
  g_assert_finalize_object (model);

  model = boards_setup_model_new_for_home (italian ());
  g_assert_cmpuint (get_uint (model, "opening"), ==, BY_NUMBER);
  assert_text (model, "about-opening", "21-17 12-15 23-19");
  boards_setup_model_play (model, self->navigator);
  assert_line (boards_game_model_get_game (get_page (self)), "21-17 12-15 23-19");
  assert_text (get_page (self), "subtitle", "Sleepy Robot · Opening 28");
  assert_contains (self->spoken->str, "Opening 28: 21-17 12-15 23-19. You play Black.");
  g_assert_cmpstr (get_tag (self, "Opening"), ==, "28");
  g_assert_finalize_object (model);
}

static void
test_table_is_kept_with_the_game (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsSetupModel) model = boards_setup_model_new_for_home (italian ());
  g_autoptr (GPtrArray) saved = NULL;
  const BoardsOpening *opening;
  BoardsSetup read;

  g_object_set (model, "opponent", G_MAXUINT, "opening", TABLE_D, NULL);
  g_assert_false (get_boolean (model, "against-robot"));
  assert_text (model, "about-opening", "Drawn from 8 openings");
  boards_setup_model_play (model, self->navigator);

  saved = boards_match_data_write (boards_match_model_get_data (get_page (self)));
  opening = boards_opening_lookup (italian (), boards_opening_identify (saved->pdata[0]));
  g_assert_cmpstr (opening->tables, ==, "D");
  g_assert_true (boards_setup_read (&read, saved->pdata[0], NULL));
  g_assert_true (read.opening.table == 'D');

  /* As version 1.0 saved a random opening */
  boards_record_set_tag (saved->pdata[0], "BoardsOpeningChoice", NULL);
  g_assert_true (boards_setup_read (&read, saved->pdata[0], NULL));
  g_assert_cmpint (read.opening.kind, ==, BOARDS_OPENING_BALANCED);
}

static void
test_free_game_gets_its_number (Fixture *self, gconstpointer data)
{
  g_autoptr (GListModel) entries = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;
  g_auto (BoardsSummary) summary = { NULL };

  start_match (self, italian (), NULL, NULL);
  make_moves (self, "23-19 11-14");
  assert_text (get_page (self), "subtitle", "Two Players");
  make_moves (self, "28-23");
  assert_text (get_page (self), "subtitle", "Two Players · Opening 121");

  go_back (self);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_RESUME, italian () });
  assert_contains (self->spoken->str, "Opening 121");

  resign (self);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  WAIT_UNTIL ((g_object_get (get_page (self), "entries", &entries, NULL), entries != NULL));
  entry = g_list_model_get_item (entries, 0);
  summary = boards_history_summarize (entry);
  assert_contains (summary.detail, " · Opening 121");
}

static void
test_game_without_choices (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsSetupModel) model = boards_setup_model_new_for_home (queen_knight ());

  g_assert_false (boards_setup_model_has_choices (model));
  assert_names (boards_setup_model_list_openings (model), "Free");
  g_object_set (model, "clock", 2, "opening", 1, NULL);
  assert_clock (boards_setup_model_get_setup (model), 0, 0);
  g_assert_cmpuint (get_uint (model, "opening"), ==, 0);
}

static void
test_lobby (Fixture *self, gconstpointer data)
{
  BoardsSetupModel *model;
  BoardsSetup home;

  /* A server would refuse this increment. */
  g_settings_set_string (boards_settings_get_player (), "online-clock", "420+9000");
  model = boards_setup_model_new_for_lobby ();
  g_object_set (model, "game", boards_registry_get_index (italian ()), "opening", TABLE_D, NULL);
  g_assert_false (get_boolean (model, "asks-side"));
  g_object_set (model, "game", boards_registry_get_index (queen_knight ()), NULL);
  assert_clock (boards_setup_model_get_setup (model), 0, 0);
  g_assert_cmpint (boards_setup_model_get_setup (model)->opening.kind, ==, BOARDS_OPENING_FREE);
  g_assert_finalize_object (model);

  model = boards_setup_model_new_for_lobby ();
  g_assert_false (get_boolean (model, "asks-clock"));
  g_object_set (model, "game", boards_registry_get_index (italian ()), NULL);
  assert_clock (boards_setup_model_get_setup (model), 420, 600);
  g_assert_cmpuint (get_uint (model, "opening"), ==, TABLE_D);
  g_assert_finalize_object (model);

  boards_choices_read_setup (italian (), &home);
  assert_clock (&home, 0, 0);
  g_assert_cmpint (home.opening.kind, ==, BOARDS_OPENING_FREE);
}

static void
test_from_here (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, "B:W22:B4");
  BoardsSetupModel *model = boards_setup_model_new_from_here (page);
  BoardsSetup home;

  g_assert_cmpuint (get_uint (model, "side"), ==, BOARDS_BLACK);
  g_assert_false (get_boolean (model, "asks-opening"));
  g_object_set (model, "side", BOARDS_WHITE, "opponent", 2, "clock", 3, NULL);
  boards_setup_model_play (model, self->navigator);
  g_assert_finalize_object (model);
  g_assert_cmpint (get_match_setup (self)->side, ==, BOARDS_WHITE);
  g_assert_cmpint (get_match_setup (self)->start.turn, ==, BOARDS_BLACK);
  g_assert_cmpstr (get_match_setup (self)->level->id, ==, "3");
  assert_clock (get_match_setup (self), 300, 3);

  model = boards_setup_model_new_from_here (go_back (self));
  assert_clock (boards_setup_model_get_setup (model), 300, 3);
  g_assert_finalize_object (model);
  boards_choices_read_setup (italian (), &home);
  assert_clock (&home, 0, 0);
}

static void
test_from_a_finished_game (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, TRAP);

  make_moves (self, "22-19 15x22");
  g_assert_null (boards_setup_model_new_from_here (page));
  assert_text (page, "message", "The game is already over in that position.");
}

static void
test_from_a_match_keeps_its_robot (Fixture *self, gconstpointer data)
{
  gpointer match = start_match (self, queen_knight (), "perfect", NULL);
  g_autoptr (GPtrArray) rounds = boards_match_data_write (boards_match_model_get_data (match));
  g_autoptr (BoardsSetupModel) model = boards_setup_model_new_from_here (
      open_route (self, (BoardsRoute){ BOARDS_ROUTE_REPLAY, .rounds = rounds }));

  g_assert_cmpstr (boards_setup_model_get_setup (model)->level->id, ==, "perfect");
  g_assert_true (get_boolean (model, "asks-side"));
  g_assert_false (get_boolean (model, "asks-clock"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/setup-model/custom-clock", test_custom_clock);
  add_test ("/setup-model/opening-by-number", test_opening_by_number);
  add_test ("/setup-model/table-is-kept-with-the-game", test_table_is_kept_with_the_game);
  add_test ("/setup-model/free-game-gets-its-number", test_free_game_gets_its_number);
  add_test ("/setup-model/game-without-choices", test_game_without_choices);
  add_test ("/setup-model/lobby", test_lobby);
  add_test ("/setup-model/from-here", test_from_here);
  add_test ("/setup-model/from-a-finished-game", test_from_a_finished_game);
  add_test ("/setup-model/from-a-match-keeps-its-robot", test_from_a_match_keeps_its_robot);

  return g_test_run ();
}
