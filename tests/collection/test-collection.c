/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-disk.h"
#include "collection-helpers.h"

#define NAME "games.pdn"

#define FIRST "[White \"Ana\"]\n22-18   10-14 1-0\n\n"
#define FAULTY "[White \"Ion\"]\n21-17 21-17 {kept} *\n\n"
#define LAST "[White \"Eva\"]\n23-19 0-1\n"

#define NEW "[White \"Zoe\"] 24-20 *"
#define WRITTEN "[White \"Zoe\"]\n[Result \"*\"]\n[GameType \"22\"]\n\n1. 24-20 *"
#define WRITTEN_CRLF "[White \"Zoe\"]\r\n[Result \"*\"]\r\n[GameType \"22\"]\r\n\r\n1. 24-20 *"

static void
log_change (GString *log, guint position, guint removed, guint added)
{
  g_string_append_printf (log, "%u-%u+%u ", position, removed, added);
}

static void
count (guint *n_calls)
{
  (*n_calls)++;
}

static void
test_edits (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, "Club night\n" FIRST FAULTY LAST);
  g_autoptr (GString) log = g_string_new (NULL);

  g_assert_cmpstr (boards_collection_get_name (games), ==, NAME);
  g_signal_connect_swapped (games, "items-changed", G_CALLBACK (log_change), log);

  put_game (games, get_entry (games, 1), NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "Club night\n" WRITTEN "\n\n" FAULTY LAST);
  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "Club night\n" WRITTEN "\n\n" FAULTY LAST "\n" WRITTEN "\n");
  delete_games (games, "3");
  assert_file (NAME, "Club night\n" WRITTEN "\n\n" FAULTY WRITTEN "\n");

  g_assert_cmpstr (log->str, ==, "0-1+1 3-0+1 2-1+0 ");
  assert_as_reopened (games);
}

static void
test_held_entries (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, FIRST FAULTY LAST);
  g_autoptr (BoardsFileEntry) first = g_object_ref (get_entry (games, 1));
  g_autoptr (BoardsFileEntry) last = g_object_ref (get_entry (games, 3));
  g_autoptr (BoardsParsedGame) deleted = NULL;
  BoardsFileEntry *new;
  guint n_notified = 0;

  g_signal_connect_swapped (last, "notify::number", G_CALLBACK (count), &n_notified);
  delete_games (games, "1");
  g_assert_cmpuint (n_notified, ==, 1);
  g_assert_cmpuint (boards_file_entry_get_number (first), ==, 0);
  g_assert_null (boards_collection_get_neighbor (games, first, 1));
  deleted = boards_file_entry_read (first);
  g_assert_cmpuint (deleted->n_plies, ==, 2);

  put_game (games, last, "21-17 *", BOARDS_CONFLICT_FAIL, NULL);
  new = put_game (games, last, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, FAULTY WRITTEN "\n");
  g_assert_cmpuint (boards_file_entry_get_number (last), ==, 2);
  g_assert_true (boards_collection_get_neighbor (games, last, 0) == new);
  g_assert_true (boards_collection_get_neighbor (games, last, -1) == get_entry (games, 1));
  g_assert_null (boards_collection_get_neighbor (games, last, 1));

  new = put_game (games, first, NEW, BOARDS_CONFLICT_FAIL, NULL);
  g_assert_cmpuint (boards_file_entry_get_number (new), ==, 3);
}

static void
test_order (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, FIRST FAULTY LAST);
  g_autoptr (GPtrArray) first = choose (games, "1");
  BoardsRecord *record = read_record (NEW);
  GAsyncResult *result = NULL;

  boards_collection_delete_async (games, first, BOARDS_CONFLICT_FAIL, NULL, NULL);
  boards_collection_replace_async (games, get_entry (games, 3), record, BOARDS_CONFLICT_FAIL, NULL,
                                   NULL);
  boards_record_free (record);
  boards_collection_restore_async (games, BOARDS_CONFLICT_FAIL, keep_result, &result);
  g_assert_true (boards_collection_is_busy (games));
  finish_request (games, &result);

  g_assert_false (boards_collection_is_busy (games));
  assert_file (NAME, FIRST FAULTY WRITTEN "\n");
}

static void
test_restore (void)
{
  static const char text[] = "Title\n" FIRST "Round 2\r\n22-18 *\r\n\r\n{note}\n" LAST "The end";
  g_autoptr (BoardsCollection) games = open_file (NAME, text);

  delete_games (games, "2");
  delete_games (games, "2 1");
  assert_file (NAME, "Title\nRound 2\r\n{note}\nThe end");
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (games)), ==, 0);

  restore_games (games);
  g_assert_true (boards_collection_can_restore (games));
  restore_games (games);
  g_assert_false (boards_collection_can_restore (games));
  assert_file (NAME, text);
  assert_as_reopened (games);
}

static void
test_games_stay_apart (void)
{
  g_autoptr (BoardsCollection) games =
      open_file (NAME, "1. 22-18\n" FIRST "21-17 *\n[Event \"x\"]\n");

  delete_games (games, "2");
  assert_file (NAME, "1. 22-18\n*\n\n21-17 *\n[Event \"x\"]\n");
  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "1. 22-18\n*\n\n21-17 *\n[Event \"x\"]\n\n*\n\n" WRITTEN "\n");
  assert_as_reopened (games);
}

static void
test_heading_stays_outside (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, "1. 22-18\n" FIRST "Round two\n" LAST);

  delete_games (games, "2");
  delete_games (games, "1");
  assert_file (NAME, "Round two\n" LAST);
}

static void
test_comments_outside (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, "% By Ana\nTitle\n22-18 *\n{The end}\n");

  put_game (games, get_entry (games, 1), "[White \"Zoe\"] {By Ana} 24-20 {The end} *",
            BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "% By Ana\nTitle\n" WRITTEN "\n{The end}\n");

  /* The user has deleted them from the game. */
  put_game (games, get_entry (games, 1), NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "\nTitle\n" WRITTEN "\n\n");
}

static void
test_line_ends (void)
{
  g_autoptr (BoardsCollection) games =
      open_file (NAME, "\xef\xbb\xbf"
                       "22-18 *\r\n21-17 *\n23-19 {a\u2028b} *\r\r\n23-20 *\r\n\x1a");

  put_game (games, get_entry (games, 1), NEW, BOARDS_CONFLICT_FAIL, NULL);
  put_game (games, get_entry (games, 2), NEW, BOARDS_CONFLICT_FAIL, NULL);
  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "\xef\xbb\xbf" WRITTEN_CRLF "\r\n" WRITTEN
                     "\n23-19 {a\u2028b} *\r\r\n23-20 *\r\n\r\n" WRITTEN_CRLF "\r\n\x1a");
  assert_as_reopened (games);
}

static void
test_old_encoding (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, "[White \"Niccol\xf2\"] 22-18 *\r\n");
  g_autofree char *converted = NULL;

  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, "[White \"Niccol\xf2\"] 22-18 *\r\n\r\n" WRITTEN_CRLF "\r\n");

  /* Windows-1252 has no such letter. */
  put_game (games, NULL, "[White \"Ștefan\"] *", BOARDS_CONFLICT_FAIL, NULL);
  converted = read_file (NAME);
  g_assert_true (g_str_has_prefix (converted, "[White \"Niccolò\"] 22-18 *\r\n"));
  assert_contains (converted, "Ștefan");
  assert_as_reopened (games);
}

static void
test_utf16 (void)
{
  g_autoptr (GString) before = encode ("\ufeff[White \"Ș\"] 22-18 *\r\n21-17 *", "UTF-16LE");
  g_autoptr (GString) after = encode ("\ufeff[White \"Ș\"] 22-18 *\r\n" WRITTEN_CRLF, "UTF-16LE");
  g_autoptr (GFile) file = get_file (NAME);
  g_autoptr (BoardsCollection) games = NULL;
  g_autoptr (GBytes) bytes = NULL;

  put_file (NAME, "");
  g_assert_true (
      g_file_set_contents (g_file_peek_path (file), before->str, (gssize) before->len, NULL));
  games = open_file (NAME, NULL);
  put_game (games, get_entry (games, 2), NEW, BOARDS_CONFLICT_FAIL, NULL);

  bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), after->str,
                   after->len);
}

static void
test_damaged_characters (void)
{
  g_autofree char *utf8 = repeat ("{Città è più} 22-18 *\n", 50);
  g_autofree char *text = g_strconcat (utf8, "[White \"\xff\"] 22-18 *\n", NULL);
  g_autoptr (BoardsCollection) games = open_file (NAME, text);
  g_autoptr (GError) error = NULL;

  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, &error);
  g_assert_error (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_UNSAFE);
  assert_file (NAME, text);
}

static void
test_changed_file (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, FIRST LAST);
  g_autoptr (BoardsFileEntry) first = g_object_ref (get_entry (games, 1));
  g_autoptr (GError) error = NULL;

  put_file (NAME, FAULTY FIRST LAST);
  put_game (games, first, NEW, BOARDS_CONFLICT_FAIL, &error);
  g_assert_error (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_CHANGED);
  assert_file (NAME, FAULTY FIRST LAST);
  g_assert_true (get_entry (games, 1) == first);

  put_game (games, first, NEW, BOARDS_CONFLICT_MERGE, NULL);
  assert_file (NAME, FAULTY WRITTEN "\n\n" LAST);

  /* Both have changed the same game. */
  put_file (NAME, FAULTY "24-20 11-15 *\n\n" LAST);
  put_game (games, first, NEW, BOARDS_CONFLICT_MERGE, NULL);
  assert_file (NAME, FAULTY "24-20 11-15 *\n\n" LAST "\n" WRITTEN "\n");

  put_file (NAME, "");
  put_game (games, get_entry (games, 2), NEW, BOARDS_CONFLICT_OVERWRITE, NULL);
  assert_file (NAME, FAULTY WRITTEN "\n\n" LAST "\n" WRITTEN "\n");

  remove_file (NAME);
  delete_games (games, "2 4");
  assert_file (NAME, FAULTY LAST "\n");
}

static void
test_full_disk (void)
{
  g_autoptr (BoardsCollection) games = open_file (NAME, FIRST);
  g_autoptr (GError) error = NULL;

  limit_file_size (strlen (FIRST));
  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, &error);
  limit_file_size (0);

  g_assert_nonnull (error);
  assert_file (NAME, FIRST);
  assert_as_reopened (games);
}

static void
test_without_file (void)
{
  g_autoptr (BoardsCollection) games = boards_collection_new (NULL);
  g_autoptr (GFile) file = get_file (NAME);
  GAsyncResult *result = NULL;

  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  g_assert_null (boards_collection_get_name (games));

  put_file (NAME, FIRST FAULTY);
  boards_count_games_async (file, NULL, keep_result, &result);
  g_assert_cmpuint (boards_count_games_finish (file, wait_for (&result)), ==, 2);
  g_clear_object (&result);

  boards_collection_save_as_async (games, file, keep_result, &result);
  finish_request (games, &result);
  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_file (NAME, WRITTEN "\n\n" WRITTEN "\n");
}

static void
test_export_and_append (void)
{
  g_autoptr (BoardsCollection) games =
      open_file (NAME, "Title\n{Hi}\n22-18 (21-17 9-13 (10-13))\n" FAULTY LAST);
  g_autoptr (BoardsCollection) other = open_file ("other.pdn", FIRST);
  g_autoptr (GPtrArray) chosen = choose (games, "2 1");
  g_autoptr (GFile) file = get_file ("out.pdn");
  g_autoptr (GError) error = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *flat = NULL;

  boards_collection_export_async (games, chosen, file, FALSE, keep_result, &result);
  finish_request (games, &result);
  assert_file ("out.pdn", FAULTY "{Hi}\n22-18 (21-17 9-13 (10-13))\n*\n");

  boards_collection_export_async (games, chosen, file, TRUE, keep_result, &result);
  finish_request (games, &result);
  flat = read_file ("out.pdn");
  g_assert_true (g_str_has_prefix (flat, FAULTY));
  assert_contains (flat, "(1. 21-17 9-13) (1. 21-17 10-13)");

  boards_collection_append_async (other, chosen, BOARDS_CONFLICT_FAIL, keep_result, &result);
  finish_request (other, &result);
  assert_file ("other.pdn", FIRST FAULTY "{Hi}\n22-18 (21-17 9-13 (10-13))\n*\n");
  assert_as_reopened (other);

  boards_collection_export_async (games, chosen, boards_collection_get_file (games), FALSE,
                                  keep_result, &result);
  g_assert_false (boards_collection_finish (games, wait_for (&result), &error));
  g_assert_error (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_UNSAFE);
}

static void
test_championship (void)
{
  g_autofree char *text = read_championship ();
  g_autoptr (BoardsCollection) games = NULL;
  g_autofree char *changed = NULL;
  const char *written;

  if (text == NULL)
    return;

  games = open_file (NAME, text);
  put_game (games, get_entry (games, 20), NEW, BOARDS_CONFLICT_FAIL, NULL);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (games)), ==, 53);
  assert_as_reopened (games);

  changed = read_file (NAME);
  written = strstr (changed, WRITTEN_CRLF);
  g_assert_cmpint (strncmp (changed, text, written - changed), ==, 0);
  g_assert_true (g_str_has_suffix (text, written + strlen (WRITTEN_CRLF)));
}

static void
change_each_game (const char *path)
{
  g_autoptr (GFile) source = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (source, NULL, NULL, NULL);
  g_autoptr (GFile) file = get_file (NAME);
  g_autoptr (BoardsLoader) loader = boards_loader_new_for_file (file, NULL);
  g_autoptr (BoardsCollection) games = NULL;
  GAsyncResult *result = NULL;

  g_test_message ("%s", path);
  g_assert_true (boards_disk_save_file (file, bytes, NULL));
  boards_loader_load_async (loader, NULL, keep_result, &result);
  games = boards_loader_load_finish (loader, wait_for (&result), NULL);
  g_clear_object (&result);
  if (games == NULL)
    return;

  for (guint number = MIN (g_list_model_get_n_items (G_LIST_MODEL (games)), 3); number > 0;
       number--)
    {
      g_autofree char *chosen = g_strdup_printf ("%u", number);
      g_autoptr (BoardsParsedGame) game = boards_file_entry_read (get_entry (games, number));
      g_autoptr (BoardsParsedGame) saved = NULL;
      g_autofree char *expected = NULL;
      g_autofree char *moves = NULL;

      delete_games (games, chosen);
      restore_games (games);
      if (game->record == NULL)
        continue;

      boards_collection_replace_async (games, get_entry (games, number), game->record,
                                       BOARDS_CONFLICT_FAIL, keep_result, &result);
      finish_request (games, &result);
      saved = boards_file_entry_read (get_entry (games, number));
      expected = write_moves (game->record);
      moves = write_moves (saved->record);
      g_assert_cmpstr (moves, ==, expected);
    }

  put_game (games, NULL, NEW, BOARDS_CONFLICT_FAIL, NULL);
  assert_as_reopened (games);
}

/* Texts as other people and programs wrote them, which are not part of this repository. */
static void
test_reference_files (gconstpointer name)
{
  const char *data = g_getenv ("BOARDS_REFERENCE_DATA");
  g_autofree char *folder = g_build_filename (data != NULL ? data : "", name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  if (dir == NULL)
    {
      g_test_skip ("$BOARDS_REFERENCE_DATA does not have the folder");
      return;
    }

  put_file (NAME, "");
  for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, file, NULL);

      if (!g_str_has_suffix (file, ".md") && !g_str_has_suffix (file, ".tsv"))
        change_each_game (path);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/collection/edits", test_edits);
  g_test_add_func ("/collection/held-entries", test_held_entries);
  g_test_add_func ("/collection/order", test_order);
  g_test_add_func ("/collection/restore", test_restore);
  g_test_add_func ("/collection/games-stay-apart", test_games_stay_apart);
  g_test_add_func ("/collection/heading-stays-outside", test_heading_stays_outside);
  g_test_add_func ("/collection/comments-outside", test_comments_outside);
  g_test_add_func ("/collection/line-ends", test_line_ends);
  g_test_add_func ("/collection/old-encoding", test_old_encoding);
  g_test_add_func ("/collection/utf16", test_utf16);
  g_test_add_func ("/collection/damaged-characters", test_damaged_characters);
  g_test_add_func ("/collection/changed-file", test_changed_file);
  g_test_add_func ("/collection/full-disk", test_full_disk);
  g_test_add_func ("/collection/without-file", test_without_file);
  g_test_add_func ("/collection/export-and-append", test_export_and_append);
  g_test_add_func ("/collection/championship", test_championship);
  g_test_add_data_func ("/collection/reference/pdn", "pdn", test_reference_files);
  g_test_add_data_func ("/collection/reference/cases", "cases", test_reference_files);

  return g_test_run ();
}
