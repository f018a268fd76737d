/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "storage-helpers.h"

#define GAME_A "[BoardsId \"a\"] [Date \"2026.03.01\"] [Time \"10:00:00\"] 1. 22-18 *"
#define GAME_A_LATER "[BoardsId \"a\"] [Date \"2026.03.01\"] [Time \"10:00:00\"] 22-18 10-14 0-1"
#define GAME_A_OTHER "[BoardsId \"a\"] [Date \"2026.03.01\"] [Time \"10:00:00\"] 23-19 1-0"
#define GAME_B "[BoardsId \"b\"] [Date \"2026.03.01\"] [Time \"11:00:00\"] 1. 21-17 *"

typedef struct
{
  BoardsStore *store;
  guint n_changes;
  GString *problems;
} Fixture;

/* Tests may run as root, whom no permission stops, and cannot fill a disk. So the store's calls to
 * fsync() come here, where they can fail as they do on such a disk. */
static int sync_failure;

int
fsync (int fd)
{
  errno = g_atomic_int_get (&sync_failure);
  return errno != 0 ? -1 : (int) syscall (SYS_fsync, fd);
}

static void
count_change (Fixture *fixture)
{
  fixture->n_changes++;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->store = open_store ();
  fixture->problems = g_string_new (NULL);
  g_signal_connect_swapped (fixture->store, "history-changed", G_CALLBACK (count_change), fixture);
  g_signal_connect_swapped (fixture->store, "problem", G_CALLBACK (add_problem), fixture->problems);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  close_store (fixture->store);
  g_string_free (fixture->problems, TRUE);
}

static void
restart (Fixture *fixture)
{
  tear_down (fixture, NULL);
  set_up (fixture, NULL);
}

static GPtrArray *
read_rounds (const char *game)
{
  GPtrArray *rounds = boards_record_array_new ();

  g_ptr_array_add (rounds, read_record (game));
  return rounds;
}

static void
begin_save (Fixture *fixture, const char *game, gboolean finished, GAsyncResult **result)
{
  g_autoptr (GPtrArray) rounds = read_rounds (game);

  boards_store_save_async (fixture->store, rounds, finished, result != NULL ? keep_result : NULL,
                           result);
}

static gboolean
save (Fixture *fixture, const char *game, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  begin_save (fixture, game, FALSE, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), error);
}

static gboolean
archive (Fixture *fixture, const char *game)
{
  g_autoptr (GAsyncResult) result = NULL;

  begin_save (fixture, game, TRUE, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), NULL);
}

static gboolean
record_match (Fixture *fixture, const char *game)
{
  g_autoptr (GPtrArray) rounds = read_rounds (game);
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_record_async (fixture->store, rounds, keep_result, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), NULL);
}

static GPtrArray *
load (Fixture *fixture, BoardsRules *rules, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  GPtrArray *rounds;

  boards_store_load_async (fixture->store, rules, keep_result, &result);
  boards_store_load_finish (fixture->store, wait_for (&result), &rounds, error);
  return rounds;
}

static void
delete_entry (Fixture *fixture, guint position)
{
  g_autoptr (GListModel) history = list_history (fixture->store, NULL);
  g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, position);
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_delete_async (fixture->store, entry, keep_result, &result);
  g_assert_true (boards_store_write_finish (fixture->store, wait_for (&result), NULL));
}

static void
restore (Fixture *fixture)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_restore_async (fixture->store, keep_result, &result);
  g_assert_true (boards_store_write_finish (fixture->store, wait_for (&result), NULL));
}

static guint
count_deleted (Fixture *fixture)
{
  guint n_deleted;

  g_object_unref (list_history (fixture->store, &n_deleted));
  return n_deleted;
}

static void
assert_rounds (const GPtrArray *rounds, const char *game)
{
  g_autoptr (BoardsRecord) expected = read_record (game);

  g_assert_nonnull (rounds);
  g_assert_cmpuint (rounds->len, ==, 1);
  assert_same_record (rounds->pdata[0], expected);
}

/* `game` is NULL for none. */
static void
assert_current (Fixture *fixture, const char *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) rounds = load (fixture, get_italian (), &error);

  g_assert_no_error (error);
  if (game != NULL)
    assert_rounds (rounds, game);
  else
    g_assert_null (rounds);
}

/* Either game may be NULL, from the end. */
static void
assert_history (Fixture *fixture, const char *newer, const char *older)
{
  g_autoptr (GListModel) history = list_history (fixture->store, NULL);
  guint n_games = (newer != NULL) + (older != NULL);

  g_assert_cmpuint (g_list_model_get_n_items (history), ==, n_games);
  for (guint i = 0; i < n_games; i++)
    {
      g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, i);

      assert_rounds (boards_history_entry_get_rounds (entry), i == 0 ? newer : older);
    }
}

static void
test_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) chase = NULL;
  g_autofree char *files = NULL;

  assert_current (fixture, NULL);
  assert_history (fixture, NULL, NULL);

  for (guint i = 0; i < 10; i++)
    begin_save (fixture, GAME_A, FALSE, NULL);
  begin_save (fixture, "[BoardsId \"a\"] 22-18 10-14 *", FALSE, NULL);
  begin_save (fixture, "1. Qd2 *", FALSE, NULL);

  assert_current (fixture, "[BoardsId \"a\"] 22-18 10-14 *");
  assert_history (fixture, NULL, NULL);
  chase = load (fixture, get_queen_knight (), NULL);
  assert_rounds (chase, "1. Qd2 *");

  files = read_folder (".");
  assert_contains (files, "[BoardsFormat \"1\"]");
}

static void
test_archive (Fixture *fixture, gconstpointer data)
{
  g_assert_true (archive (fixture, "[BoardsId \"unplayed\"] *"));
  g_assert_cmpuint (fixture->n_changes, ==, 0);

  g_assert_true (archive (fixture, GAME_B));
  g_assert_true (archive (fixture, GAME_A));
  assert_current (fixture, NULL);
  assert_history (fixture, GAME_B, GAME_A);

  g_assert_true (archive (fixture, GAME_A_LATER));
  assert_history (fixture, GAME_B, GAME_A_LATER);
  g_assert_cmpuint (fixture->n_changes, ==, 3);
}

static void
test_record (Fixture *fixture, gconstpointer data)
{
  g_assert_true (record_match (fixture, GAME_A));
  assert_current (fixture, NULL);
  assert_history (fixture, GAME_A, NULL);

  g_assert_true (save (fixture, GAME_B, NULL) && record_match (fixture, GAME_A_LATER));
  assert_current (fixture, GAME_B);
  assert_history (fixture, GAME_A_LATER, NULL);
  g_assert_cmpuint (fixture->n_changes, ==, 2);
}

static void
test_record_keeps_nicknames (Fixture *fixture, gconstpointer data)
{
  const char *game = "[BoardsId \"online-a-0\"] [BoardsOnlineSide \"Black\"]"
                     " [White \"\\\"] [Result \\\"0-1\\\\\"] [Black \"Ștefan {🎲}\"] 22-18 1-0";
  g_autoptr (BoardsRecord) record = read_record (game);

  g_assert_cmpstr (boards_record_get_tag (record, "White"), ==, "\"] [Result \"0-1\\");
  g_assert_true (record_match (fixture, game));
  assert_history (fixture, game, NULL);
}

static void
test_failed_record (Fixture *fixture, gconstpointer data)
{
  g_assert_true (record_match (fixture, GAME_A));

  g_atomic_int_set (&sync_failure, ENOSPC);
  g_assert_false (record_match (fixture, GAME_A_LATER));
  g_atomic_int_set (&sync_failure, 0);

  assert_history (fixture, GAME_A, NULL);
  g_assert_cmpuint (fixture->n_changes, ==, 1);
}

static void
test_unsafe_id (Fixture *fixture, gconstpointer data)
{
  const char *game = "[BoardsId \"../escaped\"] 1. 22-18 *";

  g_assert_true (archive (fixture, game));
  g_assert_true (archive (fixture, game));
  assert_history (fixture, game, game);
}

static void
test_unplayed_position (Fixture *fixture, gconstpointer data)
{
  g_assert_true (archive (fixture, "[FEN \"W:W22:B1\"] *"));
  assert_history (fixture, "[FEN \"W:W22:B1\"] *", NULL);
}

static void
test_save_over_another (Fixture *fixture, gconstpointer data)
{
  g_assert_true (save (fixture, GAME_A, NULL) && save (fixture, GAME_B, NULL));
  assert_current (fixture, GAME_B);
  assert_history (fixture, GAME_A, NULL);
  g_assert_cmpuint (fixture->n_changes, ==, 1);
}

static void
test_failed_archive (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  put_file ("history", "a file in the way");
  g_assert_false (archive (fixture, "1. 22-18 *"));
  g_assert_false (save (fixture, "1. 21-17 *", &error));
  assert_contains (error->message, "history");
  assert_current (fixture, "1. 22-18 *");

  remove_file ("history");
  g_assert_true (save (fixture, "1. 21-17 *", NULL));
  assert_history (fixture, "1. 22-18 *", NULL);
}

static void
test_failed_write (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    int number;
    const char *cause;
  } failures[] = { { ENOSPC, "disk is full" }, { EDQUOT, "disk is full" }, { EROFS, "read-only" } };
  g_autofree char *before = NULL;

  g_assert_true (save (fixture, GAME_A, NULL));
  before = read_folder (".");

  for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *after = NULL;

      g_atomic_int_set (&sync_failure, failures[i].number);
      g_assert_false (save (fixture, GAME_A_LATER, &error));
      g_atomic_int_set (&sync_failure, 0);

      assert_contains (error->message, failures[i].cause);
      after = read_folder (".");
      g_assert_cmpstr (after, ==, before);
    }

  g_assert_true (save (fixture, GAME_A_LATER, NULL));
}

static void
test_damaged (Fixture *fixture, gconstpointer data)
{
  static const char *const files[][2] = {
    { "", "damaged" },
    { "\x01\x02 noise", "damaged" },
    { "[BoardsFormat \"1\"]\n\n1. 22-18 10-14", "damaged" },
    { "[BoardsFormat \"1\"]\n\n1. 22-17 *", "damaged" },
    { "[BoardsFormat \"1\"]\n\n1. Qd2 *", "damaged" },
    { "[BoardsFormat \"1\"]\n\n1. 22-18 *\n\n1. 21-17 *", "one match" },
    { "[BoardsFormat \"2\"]\n\n1. 22-18 *", "newer version" },
    { "[BoardsFormat \"10\"] [GameType \"99\"] new syntax", "newer version" },
  };
  g_autofree char *aside = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      put_file ("italian.pdn", files[i][0]);
      assert_current (fixture, NULL);
      assert_contains (fixture->problems->str, files[i][1]);
      assert_contains (fixture->problems->str, "/set-aside/italian-");

      g_string_truncate (fixture->problems, 0);
      assert_current (fixture, NULL);
      g_assert_cmpstr (fixture->problems->str, ==, "");
    }

  aside = read_folder ("set-aside");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_contains (aside, files[i][0]);
}

static void
test_newer_is_never_overwritten (Fixture *fixture, gconstpointer data)
{
  const char *newer = "[BoardsId \"a\"] [BoardsFormat \"2\"] 1. 23-19 *";
  g_autofree char *aside = NULL;
  g_autofree char *history = NULL;

  put_file ("italian.pdn", newer);
  put_file ("history/a.pdn", newer);
  put_file ("set-aside", "a file in the way");
  g_assert_false (save (fixture, GAME_A, NULL));

  remove_file ("set-aside");
  g_assert_true (archive (fixture, GAME_A));

  aside = read_folder ("set-aside");
  history = read_folder ("history");
  g_assert_cmpstr (aside, ==, newer);
  assert_contains (history, newer);
  assert_contains (history, "22-18");
}

static void
test_failed_set_aside (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *aside = NULL;

  put_file ("set-aside", "a file in the way");
  put_file ("italian.pdn", "[White");
  g_assert_null (load (fixture, get_italian (), &error));
  assert_contains (error->message, "damaged");
  assert_contains (error->message, "set-aside");

  remove_file ("set-aside");
  assert_current (fixture, NULL);
  aside = read_folder ("set-aside");
  g_assert_cmpstr (aside, ==, "[White");
}

static void
test_record_after_restart (Fixture *fixture, gconstpointer data)
{
  g_assert_true (record_match (fixture, GAME_A));
  restart (fixture);
  g_assert_true (record_match (fixture, GAME_A_LATER));
  assert_history (fixture, GAME_A_LATER, NULL);
}

static void
test_entry_with_more_is_kept (Fixture *fixture, gconstpointer data)
{
  static const char *const entries[] = {
    "23-19 *", "22-18 1-0", "22-18 10-14 23-19 *", "22-18 {Mine} *", "22-18! *", "22-18 (21-17) *",
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autofree char *name = g_strdup_printf ("history/%u.pdn", i);
      g_autofree char *entry = g_strdup_printf ("[BoardsId \"%u\"] %s", i, entries[i]);
      g_autofree char *game = g_strdup_printf ("[BoardsId \"%u\"] 22-18 10-14 1-0", i);
      g_autofree char *history = NULL;

      put_file (name, entry);
      g_assert_true (archive (fixture, game) && record_match (fixture, game));
      history = read_folder ("history");
      assert_contains (history, entry);
    }
}

static void
test_delete_and_restore (Fixture *fixture, gconstpointer data)
{
  g_assert_true (archive (fixture, GAME_A) && archive (fixture, GAME_B));
  delete_entry (fixture, 0);
  assert_history (fixture, GAME_A, NULL);
  g_assert_cmpuint (count_deleted (fixture), ==, 1);

  restore (fixture);
  assert_history (fixture, GAME_B, GAME_A);
  g_assert_cmpuint (fixture->n_changes, ==, 4);
  g_assert_cmpuint (count_deleted (fixture), ==, 0);

  restore (fixture);
  assert_history (fixture, GAME_B, GAME_A);
}

static void
test_restore_in_reverse_order (Fixture *fixture, gconstpointer data)
{
  static const guint order[] = { 3, 7, 0, 5, 1, 6, 2, 4 };
  g_autoptr (GListModel) history = NULL;

  /* A game that was deleted while the clock was far ahead */
  put_file ("deleted/9000000000000000-b.pdn", GAME_B);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autofree char *game = g_strdup_printf ("[BoardsId \"game-%u\"] 22-18 *", i);

      g_assert_true (record_match (fixture, game));
    }

  history = list_history (fixture->store, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, order[i]);

      /* The second finds nothing to delete. */
      boards_store_delete_async (fixture->store, entry, NULL, NULL);
      boards_store_delete_async (fixture->store, entry, NULL, NULL);
    }

  restart (fixture);
  assert_history (fixture, NULL, NULL);

  for (guint i = G_N_ELEMENTS (order); i > 0; i--)
    {
      g_autoptr (BoardsHistoryEntry) entry = g_list_model_get_item (history, order[i - 1]);

      restore (fixture);
      g_assert_true (g_file_query_exists (boards_history_entry_get_file (entry), NULL));
      g_assert_cmpuint (count_deleted (fixture), ==, i);
    }
}

static void
test_restore_replaces_nothing (Fixture *fixture, gconstpointer data)
{
  g_autofree char *history = NULL;

  g_assert_true (archive (fixture, GAME_A_OTHER));
  delete_entry (fixture, 0);
  g_assert_true (archive (fixture, GAME_A_LATER));
  restore (fixture);

  history = read_folder ("history");
  assert_contains (history, "23-19");
  assert_contains (history, "10-14");
}

static void
put_deleted (int days_ago, const char *text)
{
  g_autofree char *name = g_strdup_printf ("deleted/%" G_GINT64_FORMAT "-a.pdn",
                                           g_get_real_time () - days_ago * G_TIME_SPAN_DAY);

  put_file (name, text);
}

static void
test_deleted_games_expire (Fixture *fixture, gconstpointer data)
{
  g_autofree char *left = NULL;

  put_deleted (31, GAME_B);
  put_deleted (29, GAME_A);
  put_file ("deleted/1-notes.pdn", "the user's own");
  assert_current (fixture, NULL);

  restore (fixture);
  restore (fixture);
  assert_history (fixture, GAME_A, NULL);
  left = read_folder ("deleted");
  g_assert_cmpstr (left, ==, "the user's own");
}

static void
assert_file (Fixture *fixture, const char *expected)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autofree char *text = NULL;

  boards_store_read_file_async (fixture->store, "online.ini", keep_result, &result);
  text = boards_store_read_file_finish (fixture->store, wait_for (&result));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_files (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = build_path ("online.ini");
  g_autoptr (GAsyncResult) result = NULL;
  GStatBuf status;

  assert_file (fixture, NULL);
  boards_store_write_file_async (fixture->store, "online.ini", "first", NULL, NULL);
  boards_store_write_file_async (fixture->store, "online.ini", "second", NULL, NULL);
  assert_file (fixture, "second");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);

  boards_store_write_file_async (fixture->store, "online.ini", NULL, NULL, NULL);
  assert_file (fixture, NULL);
  boards_store_write_file_async (fixture->store, "online.ini", NULL, keep_result, &result);
  g_assert_true (boards_store_write_finish (fixture->store, wait_for (&result), NULL));
}

static void
test_damaged_history (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GListModel) history = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  put_file ("history/cut.pdn", "[White \"An");
  history = list_history (fixture->store, NULL);

  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 1);
  entry = g_list_model_get_item (history, 0);
  g_assert_null (boards_history_entry_get_rounds (entry));
  g_assert_error (boards_history_entry_get_error (entry), BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  g_assert_nonnull (boards_history_entry_get_time (entry));
  assert_contains (g_file_peek_path (boards_history_entry_get_file (entry)), "history/cut.pdn");
}

/* Such a file may be another instance's write in progress, or the user's own copy. */
static void
test_temporary_files_stay (Fixture *fixture, gconstpointer data)
{
  g_autofree char *files = NULL;

  put_file (".partial-Ab12Cd", "[White");
  put_file ("italian.pdn.A1B2C3", "[Black");
  put_file ("history/a.pdn.A1B2C3", GAME_A);
  assert_current (fixture, NULL);
  assert_history (fixture, NULL, NULL);

  files = read_folder (".");
  assert_contains (files, "[White");
  assert_contains (files, "[Black");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer data);
  } tests[] = {
    { "/store/save", test_save },
    { "/store/archive", test_archive },
    { "/store/record", test_record },
    { "/store/record-keeps-nicknames", test_record_keeps_nicknames },
    { "/store/failed-record", test_failed_record },
    { "/store/unsafe-id", test_unsafe_id },
    { "/store/unplayed-position", test_unplayed_position },
    { "/store/save-over-another", test_save_over_another },
    { "/store/failed-archive", test_failed_archive },
    { "/store/failed-write", test_failed_write },
    { "/store/damaged", test_damaged },
    { "/store/newer-is-never-overwritten", test_newer_is_never_overwritten },
    { "/store/failed-set-aside", test_failed_set_aside },
    { "/store/record-after-restart", test_record_after_restart },
    { "/store/entry-with-more-is-kept", test_entry_with_more_is_kept },
    { "/store/delete-and-restore", test_delete_and_restore },
    { "/store/restore-in-reverse-order", test_restore_in_reverse_order },
    { "/store/restore-replaces-nothing", test_restore_replaces_nothing },
    { "/store/deleted-games-expire", test_deleted_games_expire },
    { "/store/files", test_files },
    { "/store/damaged-history", test_damaged_history },
    { "/store/temporary-files-stay", test_temporary_files_stay },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
