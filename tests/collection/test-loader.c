/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-loader.h"
#include "helpers.h"

static GListModel *
load (BoardsLoader *loader, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_loader_load_async (loader, cancellable, keep_result, &result);
  return G_LIST_MODEL (boards_loader_load_finish (loader, wait_for (&result), error));
}

static GListModel *
load_text (const char *text, GError **error)
{
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_text (text);

  return load (loader, NULL, error);
}

static void
test_fields (void)
{
  g_autoptr (GListModel) entries =
      load_text ("[Dati \"Coppa\"] [Anno \"2005\"] [White \"?\"] [Bianco \" Niccolò \"]\n"
                 "[Nero \"<b>&#27;[2J\"] [Risultato \"0-1\"] 22-18 10-14",
                 NULL);
  g_autoptr (BoardsFileEntry) entry = g_list_model_get_item (entries, 0);

  g_assert_true (boards_file_entry_get_rules (entry) == get_italian ());
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE), ==, "Niccolò");
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_BLACK), ==, "<b>\\x1b[2J");
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_EVENT), ==, "Coppa");
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_SITE), ==, NULL);
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_DATE), ==, "2005");
  g_assert_cmpint (boards_file_entry_get_result (entry), ==, BOARDS_RESULT_BLACK_WINS);
  g_assert_false (boards_file_entry_has_diagnostics (entry));
}

static void
test_bad_games (void)
{
  g_autoptr (GListModel) entries =
      load_text ("22-18 *\n[White \"Ana\"]\n[GameType \"20\"] * 21-17 21-17 *", NULL);
  g_autoptr (BoardsFileEntry) refused = g_list_model_get_item (entries, 1);
  g_autoptr (BoardsFileEntry) faulty = g_list_model_get_item (entries, 2);
  g_autoptr (BoardsParsedGame) game = NULL;
  g_autofree char *diagnostics = NULL;

  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 3);
  g_clear_object (&entries);

  g_assert_null (boards_file_entry_get_rules (refused));
  g_assert_true (boards_file_entry_has_diagnostics (refused));
  g_assert_cmpstr (boards_file_entry_get_field (refused, BOARDS_FIELD_WHITE), ==, "Ana");

  game = boards_file_entry_read (faulty);
  diagnostics = list_diagnostics (game);
  g_assert_cmpuint (boards_file_entry_get_number (faulty), ==, 3);
  g_assert_cmpuint (boards_node_get_depth (boards_record_get_end (game->record)), ==, 1);
  assert_contains (diagnostics, "fault 3:25 ");
}

static void
test_file (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "formats/seeds/pgn/match.pgn", NULL));
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autoptr (GListModel) entries = load (loader, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (g_list_model_get_n_items (entries), ==, 2);
  g_assert_cmpfloat (boards_loader_get_progress (loader), ==, 1);

  g_assert_null (load_text ("Dear Anna", &error));
  g_assert_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
}

static void
test_encoding (void)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, "windows-1250");
  g_autoptr (GListModel) entries = NULL;
  g_autoptr (BoardsFileEntry) entry = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "[White \"\xaatefan\"]", -1, NULL));
  entries = load (loader, NULL, NULL);
  g_assert_true (g_file_delete (file, NULL, NULL));

  entry = g_list_model_get_item (entries, 0);
  g_assert_cmpstr (boards_file_entry_get_field (entry, BOARDS_FIELD_WHITE), ==, "Ştefan");
  g_assert_false (boards_file_entry_has_diagnostics (entry));
}

static void
test_cancel_on_progress (void)
{
  g_autofree char *text = repeat ("22-18 10-14 *\n", 200000);
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_text (text);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_signal_connect_swapped (loader, "notify::progress", G_CALLBACK (g_cancellable_cancel),
                            cancellable);
  g_assert_null (load (loader, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpfloat (boards_loader_get_progress (loader), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/loader/cancel-on-progress", test_cancel_on_progress);
  g_test_add_func ("/loader/fields", test_fields);
  g_test_add_func ("/loader/bad-games", test_bad_games);
  g_test_add_func ("/loader/encoding", test_encoding);
  g_test_add_func ("/loader/file", test_file);

  return g_test_run ();
}
