/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-launch.h"
#include "boards-loader.h"
#include "boards-recent-files.h"
#include "boards-study-model.h"
#include "model-fixture.h"

#define FIRST "[White \"Ana\"]\n1.22-18   11-15 *\n\n"
#define SECOND "[White \"Ion\"]\n1.21-17   12-15 *\n\n"
#define THIRD "[White \"Eva\"]\n1.23-19   9-13 *\n\n"
#define REFUSED "[GameType \"20\"]\n1.32-28 *\n\n"
#define FAULTY "[White \"Ana\"]\n1. 22-18 1-32 {The rest} *\n"
#define CLUB FIRST SECOND THIRD
#define VARIATION "(1. 24-20)"

static GFile *
get_file (const char *name)
{
  g_autofree char *path = build_path (name);

  return g_file_new_for_path (path);
}

static BoardsCollection *
load (const char *name)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  BoardsCollection *collection;

  boards_loader_load_async (loader, NULL, keep_result, &result);
  collection = boards_loader_load_finish (loader, wait_for (&result), NULL);
  g_assert_nonnull (collection);
  return collection;
}

static char *
read_text (const char *name)
{
  g_autofree char *path = build_path (name);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
assert_unchanged (const char *name, const char *expected)
{
  g_autofree char *text = read_text (name);

  g_assert_cmpstr (text, ==, expected);
}

/* The file has this many games, and these two pieces of text. */
static void
assert_games (const char *name, guint count, const char *part, const char *other_part)
{
  g_autoptr (BoardsCollection) collection = load (name);
  g_autofree char *text = read_text (name);

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (collection)), ==, count);
  assert_contains (text, part);
  assert_contains (text, other_part);
}

static gpointer
open_entry (Fixture *self, BoardsCollection *collection, guint index, GListModel *order)
{
  g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (G_LIST_MODEL (collection), index);

  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE_ENTRY, .entry = entry,
                                          .collection = collection, .order = order });
}

/* Opens a game of a new file, and adds VARIATION to it. */
static gpointer
edit_game (Fixture *self, const char *text, guint index)
{
  g_autoptr (BoardsCollection) collection = NULL;

  put_file ("club.pdn", text);
  collection = load ("club.pdn");
  open_entry (self, collection, index, NULL);
  make_moves (self, "24-20");
  return get_page (self);
}

static gpointer
enter_game (Fixture *self)
{
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_ENTER_GAME, italian () });
  make_moves (self, "24-20");
  return get_page (self);
}

/* Waits for a line of the log, and forgets all that was logged. */
static void
expect (Fixture *self, const char *line)
{
  WAIT_UNTIL (is_logged (self, line));
  settle ();
  g_string_truncate (self->log, 0);
}

static void
answer (Fixture *self, const char *heading, BoardsAnswer choice)
{
  expect (self, heading);
  boards_navigator_answer (self->navigator, choice);
  settle ();
}

static void
choose (Fixture *self, const char *name)
{
  g_autoptr (GFile) file = name != NULL ? get_file (name) : NULL;

  expect (self, "choose-file: ");
  boards_navigator_give_file (self->navigator, file);
  settle ();
}

static void
save (Fixture *self, BoardsSaveKind kind)
{
  boards_board_model_save (get_page (self), kind);
}

static void
launch (Fixture *self, BoardsLaunch *what)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_launch_run_async (what, self->navigator, keep_result, &result);
  wait_for (&result);
}

static gpointer
run_again (Fixture *self)
{
  restart (self);
  launch (self, boards_launch_new_for_player ());
  return get_page (self);
}

static void
test_save_back (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, CLUB, 1);

  assert_text (page, "title", "• Ion – ?");
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Saved in “club.pdn”.");
  assert_text (page, "title", "Ion – ?");
  assert_games ("club.pdn", 3, FIRST, THIRD);

  make_moves (self, "12-16");
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Saved in “club.pdn”.");
  assert_games ("club.pdn", 3, "(1. 24-20 12-16)", THIRD);
  g_assert_false (BOARDS_IS_STUDY_MODEL (run_again (self)));
}

static void
test_looking_is_not_work (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, ONE_GAME);

  make_moves (self, "22-18");
  boards_game_model_go_to_end (page);
  g_assert_false (get_boolean (page, "modified"));

  make_moves (self, "24-20");
  g_assert_true (get_boolean (page, "modified"));
  boards_annotation_model_undo (boards_study_model_get_annotation (page));
  g_assert_false (get_boolean (page, "modified"));
  g_assert_false (BOARDS_IS_STUDY_MODEL (run_again (self)));
}

static void
test_review_is_work (Fixture *self, gconstpointer data)
{
  gpointer page = paste (self, ONE_GAME);

  boards_review_model_start (boards_study_model_get_review (page));
  WAIT_UNTIL (get_boolean (page, "modified"));

  /* It is in the backup too. */
  page = run_again (self);
  g_assert_true (get_boolean (boards_study_model_get_review (page), "active"));
}

static void
test_entered_game_is_tied_to_its_file (Fixture *self, gconstpointer data)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *year = g_date_time_format (now, "[Date \"%Y.");
  gpointer page = enter_game (self);

  /* The second save waits for the first, and needs no file of its own. */
  save (self, BOARDS_SAVE_BACK);
  save (self, BOARDS_SAVE_BACK);
  make_moves (self, "12-16");
  choose (self, "new.pdn");
  expect (self, "message: Saved in “new.pdn”.");
  assert_games ("new.pdn", 1, year, "24-20 12-16");
  assert_text (page, "subtitle", "new.pdn");
}

static void
test_edit_during_a_save_is_unsaved (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, CLUB, 0);

  save (self, BOARDS_SAVE_BACK);
  make_moves (self, "12-16");
  expect (self, "message: Saved in");
  g_assert_true (get_boolean (page, "modified"));

  run_again (self);
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Saved in");
  assert_games ("club.pdn", 3, "(1. 24-20 12-16)", SECOND THIRD);
}

static void
test_entering_into_a_collection (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsCollection) collection = NULL;
  gpointer page;

  put_file ("club.pdn", CLUB);
  collection = load ("club.pdn");
  page = open_route (
      self, (BoardsRoute){ BOARDS_ROUTE_ENTER_GAME, italian (), .collection = collection });
  make_moves (self, "24-20");
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Added to “club.pdn”.");
  assert_games ("club.pdn", 4, CLUB, "24-20");
  g_assert_true (get_boolean (page, "has-previous-game"));
}

static void
test_save_as_counts_other_games (Fixture *self, gconstpointer data)
{
  gpointer page = enter_game (self);

  put_file ("club.pdn", CLUB);
  save (self, BOARDS_SAVE_AS);
  choose (self, "club.pdn");
  answer (self, "Replace the Whole File?", BOARDS_ANSWER_DECLINE);
  assert_unchanged ("club.pdn", CLUB);
  g_assert_true (get_boolean (page, "modified"));

  save (self, BOARDS_SAVE_AS);
  choose (self, "club.pdn");
  answer (self, "Replace the Whole File?", BOARDS_ANSWER_ACCEPT);
  expect (self, "message: Added to “club.pdn”.");
  assert_games ("club.pdn", 4, CLUB, "24-20");
  g_assert_false (get_boolean (page, "modified"));

  start_match (self, italian (), NULL, NULL);
  make_moves (self, "22-19");
  save (self, BOARDS_SAVE_AS);
  choose (self, "club.pdn");
  answer (self, "Replace the Whole File?", BOARDS_ANSWER_DISCARD);
  expect (self, "message: Saved as “club.pdn”.");
  assert_games ("club.pdn", 1, "22-19", "BoardsId");
}

static void
test_save_as_onto_its_own_file (Fixture *self, gconstpointer data)
{
  edit_game (self, CLUB, 2);
  save (self, BOARDS_SAVE_AS);
  choose (self, "club.pdn");
  expect (self, "message: Saved in “club.pdn”.");
  assert_games ("club.pdn", 3, FIRST SECOND, VARIATION);
}

static void
test_copies (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, "1. 22-18 (1. 21-17 9-13 (1... 12-15)) *\n", 0);

  put_file ("best.pdn", CLUB);
  save (self, BOARDS_SAVE_ADD);
  choose (self, "best.pdn");
  expect (self, "message: Added to “best.pdn”.");
  assert_games ("best.pdn", 4, CLUB, VARIATION);

  save (self, BOARDS_SAVE_FLAT);
  choose (self, "flat.pdn");
  expect (self, "message: Saved as “flat.pdn”.");
  assert_games ("flat.pdn", 1, "(1. 21-17 9-13)", VARIATION);
  assert_text (page, "subtitle", "club.pdn");
  g_assert_true (get_boolean (page, "modified"));
}

static void
test_changed_file (Fixture *self, gconstpointer data)
{
  edit_game (self, FIRST SECOND, 1);
  put_file ("club.pdn", THIRD FIRST SECOND);
  save (self, BOARDS_SAVE_BACK);
  answer (self, "The File Has Changed", BOARDS_ANSWER_DECLINE);
  assert_unchanged ("club.pdn", THIRD FIRST SECOND);

  save (self, BOARDS_SAVE_BACK);
  answer (self, "The File Has Changed", BOARDS_ANSWER_ACCEPT);
  expect (self, "message: Saved in");
  assert_games ("club.pdn", 3, THIRD FIRST, VARIATION);

  put_file ("club.pdn", REFUSED);
  save (self, BOARDS_SAVE_BACK);
  answer (self, "The File Has Changed", BOARDS_ANSWER_DISCARD);
  expect (self, "message: Saved in");
  assert_games ("club.pdn", 3, THIRD FIRST, VARIATION);
}

static void
test_one_game_on_two_pages (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, CLUB, 0);

  open_entry (self, boards_page_model_get_collection (page), 0, NULL);
  make_moves (self, "22-19");
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Saved in");

  g_assert_true (go_back (self) == page);
  save (self, BOARDS_SAVE_BACK);
  answer (self, "The File Has Changed", BOARDS_ANSWER_ACCEPT);
  expect (self, "message: Added to");
  assert_games ("club.pdn", 4, "(1. 22-19)", VARIATION);
}

static void
test_faulty_game (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, FAULTY, 0);

  save (self, BOARDS_SAVE_BACK);
  answer (self, "Replace the Whole Game?", BOARDS_ANSWER_DECLINE);
  assert_unchanged ("club.pdn", FAULTY);

  save (self, BOARDS_SAVE_BACK);
  answer (self, "Replace the Whole Game?", BOARDS_ANSWER_ACCEPT);
  expect (self, "message: Added to");
  assert_games ("club.pdn", 2, FAULTY, VARIATION);
  assert_text (page, "diagnostics", NULL);

  edit_game (self, FAULTY, 0);
  save (self, BOARDS_SAVE_BACK);
  answer (self, "Replace the Whole Game?", BOARDS_ANSWER_DISCARD);
  expect (self, "message: Saved in");
  assert_games ("club.pdn", 1, "22-18", VARIATION);
}

static void
test_back (Fixture *self, gconstpointer data)
{
  gpointer page = enter_game (self);

  go_back (self);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DECLINE);
  go_back (self);
  answer (self, "Save the Changes?", BOARDS_ANSWER_ACCEPT);
  choose (self, NULL);
  go_back (self);
  answer (self, "Save the Changes?", BOARDS_ANSWER_ACCEPT);
  choose (self, "missing/new.pdn");
  expect (self, "error: Cannot Save “new.pdn” | ");
  g_assert_true (get_page (self) == page && get_boolean (page, "modified"));

  go_back (self);
  answer (self, "Save the Changes?", BOARDS_ANSWER_ACCEPT);
  choose (self, "new.pdn");
  WAIT_UNTIL (get_page (self) != page);
  assert_games ("new.pdn", 1, "1. 24-20", "[Date");

  enter_game (self);
  go_back (self);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DISCARD);
  g_assert_false (BOARDS_IS_STUDY_MODEL (get_page (self)));
  g_assert_false (BOARDS_IS_STUDY_MODEL (run_again (self)));
}

static void
test_routes_keep_the_page (Fixture *self, gconstpointer data)
{
  gpointer players = open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYERS });
  gpointer page = enter_game (self);

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_NEW_GAME });
  g_assert_true (open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYERS }) == players);
  g_assert_true (go_back (self) == page);
}

static BoardsProfile
add_player (Fixture *self)
{
  BoardsProfile first = { .name = "Ana" }, second = { .name = "Ion" };

  g_assert_true (boards_profiles_change (self->profiles, &first, NULL));
  g_assert_true (boards_profiles_add (self->profiles, &second, NULL));
  return second;
}

static void
test_change_of_player (Fixture *self, gconstpointer data)
{
  const BoardsProfile other = add_player (self);
  const BoardsRoute change = { BOARDS_ROUTE_PLAYER, .profile = &other };
  g_autoptr (GPtrArray) recent = NULL;
  gpointer page;

  edit_game (self, CLUB, 0);
  page = enter_game (self);

  /* Cancelling takes back the answer about the first page too. */
  open_route (self, change);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DISCARD);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DECLINE);
  g_assert_true (get_page (self) == page && get_boolean (page, "modified"));

  open_route (self, change);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DISCARD);
  answer (self, "Save the Changes?", BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (get_page (self) != NULL && !BOARDS_IS_STUDY_MODEL (get_page (self)));
  g_assert_cmpstr (boards_profiles_get_current (self->profiles).name, ==, "Ion");
  assert_games ("club.pdn", 3, VARIATION, SECOND THIRD);
  recent = boards_recent_files_list ();
  g_assert_cmpuint (recent->len, ==, 0);
}

static void
test_next_game (Fixture *self, gconstpointer data)
{
  gpointer page = edit_game (self, FIRST REFUSED THIRD, 0);

  g_assert_false (get_boolean (page, "has-previous-game"));
  boards_study_model_next_game (page);
  answer (self, "Save the Changes?", BOARDS_ANSWER_DECLINE);
  boards_study_model_next_game (page);
  answer (self, "Save the Changes?", BOARDS_ANSWER_ACCEPT);
  WAIT_UNTIL (get_page (self) != page);
  assert_text (get_page (self), "title", "Eva – ?");
  g_assert_false (get_boolean (get_page (self), "has-next-game"));

  boards_study_model_previous_game (get_page (self));
  make_moves (self, "24-20");
  g_assert_false (get_boolean (get_page (self), "modified"));
  g_assert_false (BOARDS_IS_STUDY_MODEL (go_back (self)));
}

static void
test_order_of_a_list (Fixture *self, gconstpointer data)
{
  g_autoptr (GListStore) order = g_list_store_new (BOARDS_TYPE_FILE_ENTRY);
  g_autoptr (BoardsCollection) collection = NULL;

  put_file ("club.pdn", CLUB);
  collection = load ("club.pdn");
  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (G_LIST_MODEL (collection), i);

      g_list_store_insert (order, 0, entry);
    }

  boards_study_model_next_game (open_entry (self, collection, 2, G_LIST_MODEL (order)));
  assert_text (get_page (self), "title", "Ion – ?");

  g_list_store_remove (order, 1);
  boards_study_model_next_game (get_page (self));
  assert_text (get_page (self), "title", "Ana – ?");

  g_list_store_remove (order, 0);
  g_assert_false (get_boolean (get_page (self), "has-previous-game"));
}

static void
test_recovery (Fixture *self, gconstpointer data)
{
  g_autofree char *text = NULL;

  edit_game (self, CLUB, 1);
  put_file ("club.pdn", REFUSED CLUB);
  run_again (self);
  assert_text (run_again (self), "subtitle", "club.pdn");
  assert_contains (self->log->str, "speak: Not saved\n");
  assert_contains (self->log->str, "message: Boards has recovered 1 game");

  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Saved in “club.pdn”.");
  assert_games ("club.pdn", 4, REFUSED FIRST, VARIATION);
  text = read_text ("club.pdn");
  g_assert_null (strstr (text, "Boards"));
  g_assert_false (BOARDS_IS_STUDY_MODEL (run_again (self)));
}

static void
test_recovery_of_a_game_that_has_changed (Fixture *self, gconstpointer data)
{
  edit_game (self, FIRST, 0);
  put_file ("club.pdn", "[White \"Ana\"]\n1. 22-18 {New} 11-15 *\n");
  run_again (self);
  save (self, BOARDS_SAVE_BACK);
  expect (self, "message: Added to “club.pdn”.");
  assert_games ("club.pdn", 2, "{New}", VARIATION);
}

static void
test_recovery_without_the_file (Fixture *self, gconstpointer data)
{
  edit_game (self, FIRST, 0);
  remove_file ("club.pdn");
  run_again (self);
  expect (self, "error: Cannot Open “club.pdn”");
  save (self, BOARDS_SAVE_BACK);
  choose (self, "new.pdn");
  expect (self, "message: Saved as");
  assert_games ("new.pdn", 1, "Ana", VARIATION);
}

static void
test_recovery_is_for_its_player (Fixture *self, gconstpointer data)
{
  const BoardsProfile other = add_player (self);
  const BoardsProfile own = boards_profiles_get_current (self->profiles);

  enter_game (self);
  restart (self);
  launch (self, boards_launch_new ());
  g_assert_false (boards_navigator_has_unsaved_work (self->navigator));

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYER, .profile = &other });
  WAIT_UNTIL (get_page (self) != NULL);
  g_assert_false (boards_navigator_has_unsaved_work (self->navigator));

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_PLAYER, .profile = &own });
  WAIT_UNTIL (get_page (self) != NULL);
  assert_line (boards_game_model_get_game (get_page (self)), "24-20");
}

static guint
claim (BoardsStore *store)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) games = NULL;

  boards_store_claim_unsaved_async (store, keep_result, &result);
  games = boards_store_claim_unsaved_finish (store, wait_for (&result));
  return games->len;
}

static void
test_shared_home (Fixture *self, gconstpointer data)
{
  BoardsStore *other = open_store ();

  enter_game (self);
  finish_writes (self);
  put_file ("unsaved/damaged.pdn", FAULTY);
  g_assert_cmpuint (claim (other), ==, 0);
  g_assert_cmpuint (claim (self->store), ==, 0);

  restart (self);
  g_assert_cmpuint (claim (other), ==, 1);
  g_assert_cmpuint (claim (self->store), ==, 0);
  close_store (other);
  g_assert_cmpuint (claim (self->store), ==, 1);
  assert_unchanged ("unsaved/damaged.pdn", FAULTY);
}

static void
test_recent_files (Fixture *self, gconstpointer data)
{
  g_autoptr (GFile) again = get_file ("5.pdn");
  g_autoptr (GFile) oldest = get_file ("2.pdn");
  g_autoptr (GPtrArray) files = NULL;

  for (guint i = 0; i < BOARDS_MAX_RECENT_FILES + 2; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.pdn", i);
      g_autoptr (GFile) file = get_file (name);

      boards_recent_files_add (file);
    }
  put_file ("5.pdn", FIRST);
  open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE, .file = again });
  WAIT_UNTIL (BOARDS_IS_STUDY_MODEL (get_page (self)));

  files = boards_recent_files_list ();
  g_assert_cmpuint (files->len, ==, BOARDS_MAX_RECENT_FILES);
  g_assert_true (g_file_equal (files->pdata[0], again));
  g_assert_true (g_file_equal (files->pdata[files->len - 1], oldest));

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_FILE, .file = oldest });
  expect (self, "error: Cannot Open “2.pdn”");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/document-model/save-back", test_save_back);
  add_test ("/document-model/looking-is-not-work", test_looking_is_not_work);
  add_test ("/document-model/review-is-work", test_review_is_work);
  add_test ("/document-model/entered-game-is-tied-to-its-file",
            test_entered_game_is_tied_to_its_file);
  add_test ("/document-model/edit-during-a-save-is-unsaved", test_edit_during_a_save_is_unsaved);
  add_test ("/document-model/entering-into-a-collection", test_entering_into_a_collection);
  add_test ("/document-model/save-as-counts-other-games", test_save_as_counts_other_games);
  add_test ("/document-model/save-as-onto-its-own-file", test_save_as_onto_its_own_file);
  add_test ("/document-model/copies", test_copies);
  add_test ("/document-model/changed-file", test_changed_file);
  add_test ("/document-model/one-game-on-two-pages", test_one_game_on_two_pages);
  add_test ("/document-model/faulty-game", test_faulty_game);
  add_test ("/document-model/back", test_back);
  add_test ("/document-model/routes-keep-the-page", test_routes_keep_the_page);
  add_test ("/document-model/change-of-player", test_change_of_player);
  add_test ("/document-model/next-game", test_next_game);
  add_test ("/document-model/order-of-a-list", test_order_of_a_list);
  add_test ("/document-model/recovery", test_recovery);
  add_test ("/document-model/recovery-of-a-game-that-has-changed",
            test_recovery_of_a_game_that_has_changed);
  add_test ("/document-model/recovery-without-the-file", test_recovery_without_the_file);
  add_test ("/document-model/recovery-is-for-its-player", test_recovery_is_for_its_player);
  add_test ("/document-model/shared-home", test_shared_home);
  add_test ("/document-model/recent-files", test_recent_files);

  return g_test_run ();
}
