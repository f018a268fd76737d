/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-history-model.h"
#include "boards-history-summary.h"
#include "boards-study-model.h"
#include "model-fixture.h"

static void
play_and_resign (Fixture *self, const char *moves)
{
  start_match (self, italian (), NULL, NULL);
  make_moves (self, moves);
  resign (self);
  go_back (self);
}

/* The page owns the list. */
static GListModel *
open_history (Fixture *self)
{
  g_autoptr (GListModel) entries = NULL;

  open_route (self, (BoardsRoute){ BOARDS_ROUTE_HISTORY });
  WAIT_UNTIL ((g_object_get (get_page (self), "entries", &entries, NULL), entries != NULL));
  return entries;
}

static void
delete_first (Fixture *self, GListModel *entries)
{
  g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (entries, 0);

  boards_history_model_delete (get_page (self), entry);
}

static void
test_open_and_save (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsHistoryEntry) entry = NULL;
  g_auto (BoardsSummary) summary = { NULL };

  play_and_resign (self, "22-18");
  entry = g_list_model_get_item (open_history (self), 0);
  summary = boards_history_summarize (entry);
  g_assert_cmpstr (summary.result, ==, "White wins");
  assert_showing_changes_nothing (self);

  boards_history_model_save (get_page (self), entry);
  assert_contains (self->log->str, "choose-file: Player 1 - Player 2 ");
  boards_history_model_open (get_page (self), entry);
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
  assert_text (get_page (self), "subtitle", "Two Players");
}

static void
test_delete_and_restore (Fixture *self, gconstpointer data)
{
  GListModel *entries;
  guint n_changes = 0;

  play_and_resign (self, "22-18");
  play_and_resign (self, "21-17");
  entries = open_history (self);
  count_signal (get_page (self), "notify::can-restore", &n_changes);
  delete_first (self, entries);
  delete_first (self, entries);
  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 0);
  g_assert_cmpuint (n_changes, ==, 1);
  assert_contains (self->log->str,
                   "page-message: The game was deleted. Ctrl+Z brings it back. | history.undo\n");

  boards_history_model_restore (get_page (self));
  WAIT_UNTIL (g_list_model_get_n_items (entries) == 1);

  restart (self);
  entries = open_history (self);
  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 1);
  boards_history_model_restore (get_page (self));
  WAIT_UNTIL (g_list_model_get_n_items (entries) == 2);
  g_assert_false (get_boolean (get_page (self), "can-restore"));
}

static void
test_left_while_deleting (Fixture *self, gconstpointer data)
{
  play_and_resign (self, "22-18");
  delete_first (self, open_history (self));
  go_back (self);
  g_assert_cmpuint (g_list_model_get_n_items (open_history (self)), ==, 0);
  g_assert_true (get_boolean (get_page (self), "can-restore"));
}

static void
test_damaged_entry (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  put_file ("history/damaged.pdn", "[GameType \"22\"]\n1. 22-18 1-32 *\n");
  entry = g_list_model_get_item (open_history (self), 0);
  boards_history_model_open (get_page (self), entry);
  WAIT_UNTIL (BOARDS_IS_STUDY_MODEL (get_page (self)));
  assert_line (boards_game_model_get_game (get_page (self)), "22-18");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/history-model/open-and-save", test_open_and_save);
  add_test ("/history-model/delete-and-restore", test_delete_and_restore);
  add_test ("/history-model/left-while-deleting", test_left_while_deleting);
  add_test ("/history-model/damaged-entry", test_damaged_entry);

  return g_test_run ();
}
