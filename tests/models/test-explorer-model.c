/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-loader.h"
#include "boards-study-model.h"
#include "model-fixture.h"

#define GAMES                              \
  "1. 22-18 10-14 2. 23-20 1-0\n"          \
  "1. 23-20 10-14 2. 22-18 5-10 1/2-1/2\n" \
  "1. 22-18 11-15 0-1\n"

static BoardsCollection *
load (const char *text)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_text (text);
  g_autoptr (GAsyncResult) result = NULL;

  boards_loader_load_async (loader, NULL, keep_result, &result);
  return boards_loader_load_finish (loader, wait_for (&result), NULL);
}

/* An active one, on a page with the first game of `text`, or with a new game if that is NULL. */
static BoardsExplorerModel *
explore (Fixture *self, const char *text)
{
  g_autoptr (BoardsCollection) collection = text != NULL ? load (text) : NULL;
  g_autoptr (BoardsFileEntry) entry =
      text != NULL ? g_list_model_get_item (G_LIST_MODEL (collection), 0) : NULL;
  gpointer page = open_route (
      self, (BoardsRoute){ text != NULL ? BOARDS_ROUTE_FILE_ENTRY : BOARDS_ROUTE_ENTER_GAME,
                           get_italian (), .entry = entry, .collection = collection });

  g_object_set (page, "exploring", TRUE, NULL);
  return g_object_ref (boards_study_model_get_explorer (page));
}

static void
assert_moves (BoardsExplorerModel *explorer, const char *summary, const char *expected)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  WAIT_UNTIL (!boards_explorer_model_is_working (explorer));
  for (guint i = 0; i < boards_explorer_model_get_n_moves (explorer); i++)
    {
      g_autofree char *description = boards_explorer_model_describe_move (explorer, i);

      g_string_append_printf (moves, "%s\n", description);
    }

  g_assert_cmpstr (moves->str, ==, expected);
  assert_text (explorer, "summary", summary);
}

static void
test_file (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsExplorerModel) explorer = explore (self, GAMES);

  assert_moves (explorer, "3 games in the file",
                "22-18: 2 games. White wins: 1. Black wins: 1.\n23-20: 1 game. Draw: 1.\n");
  assert_contains (self->log->str, "speak: Moves Played\nspeak: 3 games in the file\n"
                                   "speak: 22-18: 2 games. 23-20: 1 game.\n");

  /* The second call comes before the moves of the new position are known. */
  boards_explorer_model_play (explorer, 1);
  boards_explorer_model_play (explorer, 1);
  g_assert_cmpuint (boards_game_get_ply (boards_game_model_get_game (get_page (self))), ==, 1);
  assert_moves (explorer, "1 game in the file", "10-14: 1 game. Draw: 1.\n");

  make_moves (self, "10-14 22-18");
  assert_moves (explorer, "2 games in the file", "5-10: 1 game. Draw: 1.\n");
}

static void
test_history (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsExplorerModel) explorer = NULL;

  start_match (self, get_italian (), NULL, NULL);
  make_moves (self, "21-17 9-13");
  resign (self);
  finish_writes (self);

  explorer = explore (self, GAMES);
  g_object_set (explorer, "source", BOARDS_EXPLORER_HISTORY, NULL);
  assert_moves (explorer, "1 game in the history", "21-17: 1 game. Black wins: 1.\n");
}

static void
test_no_file (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsExplorerModel) explorer = explore (self, NULL);

  assert_moves (explorer, "0 games in the history", "");
  g_assert_false (get_boolean (explorer, "has-file"));
  boards_explorer_model_list_games (explorer);
  g_assert_true (is_logged (self, "This game is not in a file."));
}

static void
test_follows_the_file (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsExplorerModel) explorer = explore (self, "21-17 *");
  BoardsCollection *collection = boards_page_model_get_collection (get_page (self));
  g_autoptr (BoardsRecord) record = read_record ("21-17 1-0");

  assert_moves (explorer, "0 games in the history", "");
  boards_collection_add_async (collection, record, BOARDS_CONFLICT_FAIL, NULL, NULL);
  WAIT_UNTIL (!boards_collection_is_busy (collection));
  assert_moves (explorer, "2 games in the file", "21-17: 2 games. White wins: 1.\n");
}

static void
test_stops (Fixture *self, gconstpointer data)
{
  BoardsExplorerModel *explorer = explore (self, GAMES);

  boards_explorer_model_set_active (explorer, FALSE);
  make_moves (self, "22-18");
  g_assert_false (boards_explorer_model_is_working (explorer));
  assert_moves (explorer, NULL, "");

  boards_explorer_model_set_active (explorer, TRUE);
  g_assert_true (boards_explorer_model_is_working (explorer));
  boards_navigator_remove (self->navigator, get_page (self));
  WAIT_UNTIL (!boards_explorer_model_get_active (explorer));
  g_assert_finalize_object (explorer);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/explorer-model/file", test_file);
  add_test ("/explorer-model/history", test_history);
  add_test ("/explorer-model/no-file", test_no_file);
  add_test ("/explorer-model/follows-the-file", test_follows_the_file);
  add_test ("/explorer-model/stops", test_stops);

  return g_test_run ();
}
