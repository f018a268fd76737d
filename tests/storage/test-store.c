/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "boards-store.h"
#include "helpers.h"

#define GAME_A "[BoardsId \"a\"] [Date \"2026.03.01\"] [Time \"10:00:00\"] 1. 22-18 *"
#define GAME_A_LATER "[BoardsId \"a\"] [Date \"2026.03.01\"] [Time \"10:00:00\"] 22-18 10-14 0-1"
#define GAME_B "[BoardsId \"b\"] [Date \"2026.03.01\"] [Time \"11:00:00\"] 1. 21-17 *"

typedef struct
{
  char *directory;
  BoardsStore *store;
  guint n_changes;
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
  fixture->directory = g_build_filename (g_get_user_data_dir (), "boards", NULL);
  fixture->store = boards_store_new (fixture->directory);
  g_signal_connect_swapped (fixture->store, "history-changed", G_CALLBACK (count_change), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_add_weak_pointer (G_OBJECT (fixture->store), (gpointer *) &fixture->store);
  g_object_unref (fixture->store);

  /* A worker may still hold the task that listed the history. */
  while (g_atomic_pointer_get (&fixture->store) != NULL)
    g_main_context_iteration (NULL, FALSE);

  g_free (fixture->directory);
}

static void
put_file (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (fixture->directory, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
remove_file (Fixture *fixture, const char *name)
{
  g_autofree char *path = g_build_filename (fixture->directory, name, NULL);

  g_assert_no_errno (g_unlink (path));
}

/* The texts of all files in a folder of the store, one after another. */
static char *
read_folder (Fixture *fixture, const char *name)
{
  g_autofree char *folder = g_build_filename (fixture->directory, name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GString *all = g_string_new (NULL);

  for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, file, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL))
        g_string_append (all, text);
    }

  return g_string_free (all, FALSE);
}

static void
begin_save (Fixture *fixture, const char *game, GAsyncResult **result)
{
  g_autoptr (BoardsRecord) record = read_record (game);
  g_autoptr (GPtrArray) rounds = g_ptr_array_new ();

  g_ptr_array_add (rounds, record);
  boards_store_save_async (fixture->store, rounds, result != NULL ? keep_result : NULL, result);
}

static gboolean
save (Fixture *fixture, const char *game, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  begin_save (fixture, game, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), error);
}

static gboolean
archive (Fixture *fixture)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_archive_async (fixture->store, get_italian (), keep_result, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), NULL);
}

static gboolean
record_match (Fixture *fixture, const char *game)
{
  g_autoptr (BoardsRecord) record = read_record (game);
  g_autoptr (GPtrArray) rounds = g_ptr_array_new ();
  g_autoptr (GAsyncResult) result = NULL;

  g_ptr_array_add (rounds, record);
  boards_store_record_async (fixture->store, rounds, keep_result, &result);
  return boards_store_write_finish (fixture->store, wait_for (&result), NULL);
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
  g_autoptr (GPtrArray) rounds = boards_store_load (fixture->store, get_italian (), &error);

  g_assert_no_error (error);
  if (game != NULL)
    assert_rounds (rounds, game);
  else
    g_assert_null (rounds);
}

static GListModel *
list_history (Fixture *fixture)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_store_list_history_async (fixture->store, NULL, keep_result, &result);
  return boards_store_list_history_finish (fixture->store, wait_for (&result), NULL);
}

/* Either game may be NULL, from the end. */
static void
assert_history (Fixture *fixture, const char *newer, const char *older)
{
  g_autoptr (GListModel) history = list_history (fixture);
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
    begin_save (fixture, GAME_A, NULL);
  begin_save (fixture, GAME_A_LATER, NULL);
  begin_save (fixture, "1. Qd2 *", NULL);

  assert_current (fixture, GAME_A_LATER);
  chase = boards_store_load (fixture->store, get_queen_knight (), NULL);
  assert_rounds (chase, "1. Qd2 *");

  files = read_folder (fixture, ".");
  assert_contains (files, "[BoardsFormat \"1\"]");
}

static void
test_archive (Fixture *fixture, gconstpointer data)
{
  g_assert_true (archive (fixture));
  g_assert_true (save (fixture, "[BoardsId \"unplayed\"] *", NULL));
  g_assert_true (archive (fixture));
  g_assert_cmpuint (fixture->n_changes, ==, 0);

  g_assert_true (save (fixture, GAME_B, NULL) && archive (fixture));
  g_assert_true (save (fixture, GAME_A, NULL) && archive (fixture));
  assert_current (fixture, NULL);
  assert_history (fixture, GAME_B, GAME_A);

  g_assert_true (save (fixture, GAME_A_LATER, NULL) && archive (fixture));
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

  g_assert_true (save (fixture, game, NULL) && archive (fixture));
  g_assert_true (save (fixture, game, NULL) && archive (fixture));
  assert_history (fixture, game, game);
}

static void
test_unplayed_position (Fixture *fixture, gconstpointer data)
{
  g_assert_true (save (fixture, "[FEN \"W:W22:B1\"] *", NULL) && archive (fixture));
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

  put_file (fixture, "history", "a file in the way");
  g_assert_true (save (fixture, "1. 22-18 *", NULL));
  g_assert_false (archive (fixture));
  g_assert_false (save (fixture, "1. 21-17 *", &error));
  assert_contains (error->message, "history");
  assert_current (fixture, "1. 22-18 *");

  remove_file (fixture, "history");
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
  before = read_folder (fixture, ".");

  for (guint i = 0; i < G_N_ELEMENTS (failures); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *after = NULL;

      g_atomic_int_set (&sync_failure, failures[i].number);
      g_assert_false (save (fixture, GAME_A_LATER, &error));
      g_atomic_int_set (&sync_failure, 0);

      assert_contains (error->message, failures[i].cause);
      after = read_folder (fixture, ".");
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
    { "[BoardsFormat \"2\"]\n\n1. 22-18 *", "newer version" },
    { "[BoardsFormat \"10\"] [GameType \"99\"] new syntax", "newer version" },
  };
  g_autofree char *aside = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GError) error = NULL;

      put_file (fixture, "italian.pdn", files[i][0]);
      g_assert_null (boards_store_load (fixture->store, get_italian (), &error));
      assert_contains (error->message, files[i][1]);
      assert_contains (error->message, "/set-aside/italian-");
      assert_current (fixture, NULL);
    }

  aside = read_folder (fixture, "set-aside");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_contains (aside, files[i][0]);
}

static void
test_newer_is_never_overwritten (Fixture *fixture, gconstpointer data)
{
  const char *newer = "[BoardsId \"a\"] [BoardsFormat \"2\"] 1. 23-19 *";
  g_autofree char *aside = NULL;
  g_autofree char *history = NULL;

  put_file (fixture, "italian.pdn", newer);
  put_file (fixture, "history/a.pdn", newer);
  put_file (fixture, "set-aside", "a file in the way");
  g_assert_false (save (fixture, GAME_A, NULL));

  remove_file (fixture, "set-aside");
  g_assert_true (save (fixture, GAME_A, NULL) && archive (fixture));

  aside = read_folder (fixture, "set-aside");
  history = read_folder (fixture, "history");
  g_assert_cmpstr (aside, ==, newer);
  assert_contains (history, newer);
  assert_contains (history, "22-18");
}

static void
test_set_aside (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = NULL;

  g_assert_null (boards_store_set_aside (fixture->store, get_italian (), &error));
  g_assert_no_error (error);

  put_file (fixture, "set-aside", "a file in the way");
  g_assert_true (save (fixture, GAME_A, NULL));
  g_assert_null (boards_store_set_aside (fixture->store, get_italian (), &error));
  g_assert_nonnull (error);
  g_assert_false (save (fixture, GAME_A_LATER, NULL));
  assert_current (fixture, GAME_A);

  remove_file (fixture, "set-aside");
  path = boards_store_set_aside (fixture->store, get_italian (), NULL);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  assert_current (fixture, NULL);
}

static void
test_delete_and_restore (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GAsyncResult) deleted = NULL;
  g_autoptr (GAsyncResult) restored = NULL;
  g_autoptr (GListModel) history = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  g_assert_true (save (fixture, GAME_A, NULL) && save (fixture, GAME_B, NULL) && archive (fixture));
  history = list_history (fixture);
  entry = g_list_model_get_item (history, 0);

  boards_store_delete_async (fixture->store, entry, keep_result, &deleted);
  g_assert_true (boards_store_write_finish (fixture->store, wait_for (&deleted), NULL));
  assert_history (fixture, GAME_A, NULL);

  boards_store_restore_async (fixture->store, entry, keep_result, &restored);
  g_assert_true (boards_store_write_finish (fixture->store, wait_for (&restored), NULL));
  assert_history (fixture, GAME_B, GAME_A);
  g_assert_cmpuint (fixture->n_changes, ==, 4);
}

static void
test_damaged_history (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GListModel) history = NULL;
  g_autoptr (BoardsHistoryEntry) entry = NULL;

  put_file (fixture, "history/cut.pdn", "[White \"An");
  history = list_history (fixture);

  g_assert_cmpuint (g_list_model_get_n_items (history), ==, 1);
  entry = g_list_model_get_item (history, 0);
  g_assert_null (boards_history_entry_get_rounds (entry));
  g_assert_error (boards_history_entry_get_error (entry), BOARDS_ERROR, BOARDS_ERROR_BAD_FILE);
  g_assert_nonnull (boards_history_entry_get_time (entry));
  assert_contains (g_file_peek_path (boards_history_entry_get_file (entry)), "history/cut.pdn");
}

static void
test_leftovers (Fixture *fixture, gconstpointer data)
{
  g_autofree char *files = NULL;

  put_file (fixture, ".partial-Ab12Cd", "[White");
  put_file (fixture, "italian.pdn.backup", "the user's own");
  assert_current (fixture, NULL);

  files = read_folder (fixture, ".");
  g_assert_cmpstr (files, ==, "the user's own");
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
    { "/store/set-aside", test_set_aside },
    { "/store/delete-and-restore", test_delete_and_restore },
    { "/store/damaged-history", test_damaged_history },
    { "/store/leftovers", test_leftovers },
  };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
