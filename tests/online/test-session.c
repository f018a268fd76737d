/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <sqlite3.h>

#include "boards-address.h"
#include "boards-database.h"
#include "boards-online-session.h"
#include "boards-online-status.h"
#include "boards-paths.h"
#include "boards-settings.h"
#include "helpers.h"

#define PAGE_BYTES ((gsize) 4096)

static const BoardsSavedSession new_host = { .is_host = TRUE, .name = "Anna" };

/* Anna's application, and Bruno's client once he has joined her. */
typedef struct
{
  char *user_dir;
  char *host_dir;
  char *database;
  char *ini;
  BoardsStore *store;
  BoardsAutosave *autosave;

  BoardsOnlineSession *session;
  GError *error; /* Of the last start */
  gboolean is_starting;
  char *problem;
  guint n_connected_changes;
  guint n_playing_changes;

  BoardsClient *bruno;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  g_settings_set_string (boards_settings_get (), "host-address", "127.0.0.1");
  g_settings_set (boards_settings_get (), "host-port", "q", 0);

  self->user_dir = boards_dup_user_dir ();
  self->host_dir = g_build_filename (self->user_dir, "host", NULL);
  self->database = g_build_filename (self->host_dir, "games.db", NULL);
  self->ini = g_build_filename (self->user_dir, "online.ini", NULL);
  self->store = boards_store_new (self->user_dir);
  self->autosave = boards_autosave_new (self->store);
}

/* As the application does at exit: the main loop does not run. */
static void
quit (Fixture *self)
{
  if (self->session != NULL)
    g_assert_finalize_object (g_steal_pointer (&self->session));
  boards_online_session_flush ();
  boards_store_flush (self->store);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->bruno);
  quit (self);
  settle ();

  g_object_unref (self->autosave);
  g_object_unref (self->store);
  g_clear_error (&self->error);
  g_free (self->problem);
  g_free (self->ini);
  g_free (self->database);
  g_free (self->host_dir);
  g_free (self->user_dir);
}

static BoardsClient *
client_of (Fixture *self)
{
  return boards_online_session_get_client (self->session);
}

static void
on_problem (Fixture *self, const char *message)
{
  g_assert_null (self->problem);
  self->problem = g_strdup (message);
}

static void
on_started (GObject *source, GAsyncResult *result, gpointer data)
{
  Fixture *self = data;

  self->is_starting = FALSE;
  self->session = boards_online_session_new_finish (result, &self->error);
  if (self->session == NULL)
    return;

  g_assert_cmpint (boards_client_get_status (client_of (self)), ==, BOARDS_CLIENT_CONNECTING);
  g_signal_connect_swapped (self->session, "problem", G_CALLBACK (on_problem), self);
  count_signal (self->session, "notify::connected", &self->n_connected_changes);
  count_signal (self->session, "notify::playing", &self->n_playing_changes);
}

static void
try_start (Fixture *self, const BoardsSavedSession *saved, GCancellable *cancellable)
{
  g_clear_error (&self->error);
  g_clear_pointer (&self->problem, g_free);
  self->is_starting = TRUE;
  boards_online_session_new_async (saved, self->autosave, cancellable, on_started, self);
  WAIT_UNTIL (!self->is_starting);
}

static void
start (Fixture *self, const BoardsSavedSession *saved)
{
  try_start (self, saved, NULL);
  g_assert_no_error (self->error);
  WAIT_UNTIL (boards_online_session_is_connected (self->session));
  settle ();
}

static void
set_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static BoardsSavedSession *
load_saved (Fixture *self)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_saved_session_load_async (self->store, set_result, &result);
  WAIT_UNTIL (result != NULL);
  return boards_saved_session_load_finish (result);
}

static void
write_file (const char *path, const char *bytes, gssize length)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, bytes, length, NULL));
}

static GBytes *
read_file (const char *path)
{
  char *bytes;
  gsize length;

  g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
  return g_bytes_new_take (bytes, length);
}

static const char *
get_moves (BoardsClient *client)
{
  const BoardsRoomState *room = boards_client_get_room (client);

  return room != NULL && boards_room_state_has_begun (room)
             ? boards_room_state_get_round (room, 0)->moves->str
             : NULL;
}

/* Where the session's host listens. */
static GUri *
dup_address (Fixture *self)
{
  g_auto (GStrv) addresses = boards_online_session_list_addresses (self->session);

  return boards_address_parse (addresses[0], NULL);
}

/* Anna hosts, Bruno joins her, and she makes the first move. */
static void
begin_match (Fixture *self)
{
  const BoardsRequest quick = { BOARDS_REQUEST_QUICK, .rules = italian () };
  g_autoptr (GUri) address = NULL;

  start (self, &new_host);
  boards_client_enter (client_of (self), &quick);
  WAIT_UNTIL (boards_client_get_room (client_of (self)) != NULL);

  address = dup_address (self);
  self->bruno = boards_client_new (address, "Bruno", NULL);
  boards_client_enter (self->bruno, &quick);
  WAIT_UNTIL (boards_online_session_is_playing (self->session));

  boards_client_send (client_of (self), &(BoardsRequest){ BOARDS_REQUEST_MOVE, .move = "22-18" });
  WAIT_UNTIL (g_strcmp0 (get_moves (client_of (self)), "22-18") == 0 &&
              g_strcmp0 (get_moves (self->bruno), "22-18") == 0);
}

static void
assert_history_has (Fixture *self, const char *text)
{
  g_autofree char *folder = g_build_filename (self->user_dir, "history", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autofree char *path = g_build_filename (folder, g_dir_read_name (dir), NULL);
  g_autoptr (GBytes) bytes = read_file (path);

  g_assert_nonnull (strstr (g_bytes_get_data (bytes, NULL), text));
  g_assert_null (g_dir_read_name (dir));
}

static void
assert_no_host_runs (Fixture *self)
{
  g_autoptr (GError) error = NULL;
  BoardsDatabase *database = boards_database_open (self->host_dir, &error);

  g_assert_no_error (error);
  boards_database_free (database);
}

static void
test_released_file (Fixture *self, gconstpointer data)
{
  static const char text[] =
      "[Online]\nAddress=127.0.0.1:8622\nHost=false\nName=Anna\nToken=" TOKEN "\nGame=italian\n";
  g_autoptr (BoardsSavedSession) saved = NULL;
  g_autoptr (GBytes) written = NULL;
  GStatBuf info;

  g_assert_null (load_saved (self));
  write_file (self->ini, "Shopping list", -1);
  g_assert_null (load_saved (self));

  write_file (self->ini, text, -1);
  saved = load_saved (self);
  g_assert_cmpstr (saved->token, ==, TOKEN);
  g_assert_true (saved->rules == italian ());

  boards_saved_session_delete (self->store);
  g_assert_null (load_saved (self));

  boards_saved_session_save_async (saved, self->store, NULL, NULL);
  boards_store_flush (self->store);
  written = read_file (self->ini);
  g_assert_cmpstr (g_bytes_get_data (written, NULL), ==, text);
  g_assert_no_errno (g_stat (self->ini, &info));
  g_assert_cmpint (info.st_mode & 0777, ==, 0600);
}

static void
test_properties (Fixture *self, gconstpointer data)
{
  g_autofree char *status = NULL;
  gboolean is_connected, is_playing;
  guint topic;

  begin_match (self);
  g_object_get (self->session, "connected", &is_connected, "playing", &is_playing, NULL);
  g_assert_true (is_connected && is_playing);
  g_assert_cmpuint (self->n_connected_changes, ==, 1);
  g_assert_cmpuint (self->n_playing_changes, ==, 1);
  g_assert_true (boards_online_session_has_guests (self->session));
  g_assert_null (boards_online_status_of_connection (client_of (self)));

  boards_client_leave (self->bruno);
  WAIT_UNTIL (self->n_playing_changes == 2);
  g_assert_false (boards_online_session_is_playing (self->session));
  status = boards_online_status_of_match (boards_online_session_get_online_match (self->session), 0,
                                          &topic);
  g_assert_cmpstr (status, ==, "Bruno has left.");

  boards_client_give_up (client_of (self));
  g_assert_cmpuint (self->n_connected_changes, ==, 2);
  g_assert_cmpuint (self->n_playing_changes, ==, 2);
}

static void
test_join (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsOnlineSession) host = NULL;
  g_autoptr (BoardsSavedSession) saved = NULL;
  g_autoptr (GUri) address = NULL;
  BoardsSavedSession guest = { .name = "Carla" };

  start (self, &new_host);
  address = dup_address (self);
  host = g_steal_pointer (&self->session);
  g_assert_false (boards_online_session_has_guests (host));

  guest.address = address;
  start (self, &guest);
  g_assert_null (boards_online_session_list_addresses (self->session));
  boards_client_enter (client_of (self),
                       &(BoardsRequest){ BOARDS_REQUEST_INVITE, .rules = italian () });
  WAIT_UNTIL (boards_client_get_room (client_of (self)) != NULL);
  g_assert_false (boards_client_can_organize (client_of (self)));
  WAIT_UNTIL (boards_client_is_organizer (boards_online_session_get_client (host)));
  saved = load_saved (self);
  g_assert_false (saved->is_host);
  g_assert_cmpstr (saved->token, ==, boards_client_get_token (client_of (self)));

  boards_online_session_leave_room (self->session);
  g_assert_null (load_saved (self));
}

static void
test_resume (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsSavedSession) saved = NULL;

  begin_match (self);
  quit (self);
  assert_history_has (self, "22-18");

  saved = load_saved (self);
  g_assert_true (saved->is_host && saved->rules == italian ());
  start (self, saved);
  WAIT_UNTIL (boards_online_session_is_playing (self->session));
  g_assert_cmpstr (get_moves (client_of (self)), ==, "22-18");
  WAIT_UNTIL (boards_client_get_connection (self->bruno) == 2);
}

static void
test_resign_and_quit (Fixture *self, gconstpointer data)
{
  const BoardsRoomState *room;

  begin_match (self);
  boards_online_session_leave_room (self->session);
  quit (self);
  g_assert_false (g_file_test (self->ini, G_FILE_TEST_EXISTS));
  assert_history_has (self, "[Result \"0-1\"]");

  WAIT_UNTIL (boards_client_get_status (self->bruno) != BOARDS_CLIENT_CONNECTED);
  room = boards_client_get_room (self->bruno);
  g_assert_cmpint (boards_room_state_get_round (room, 0)->outcome.ending, ==,
                   BOARDS_ENDING_RESIGNATION);
}

static void
test_host_again_at_once (Fixture *self, gconstpointer data)
{
  g_autoptr (GUri) address = NULL;
  int port;

  start (self, &new_host);
  address = dup_address (self);
  port = g_uri_get_port (address);
  g_settings_set (boards_settings_get (), "host-port", "q", port);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (BoardsSavedSession) saved = NULL;

      g_assert_finalize_object (g_steal_pointer (&self->session));
      start (self, &new_host);
      saved = load_saved (self);
      g_assert_cmpint (g_uri_get_port (saved->address), ==, port);
    }
}

/* `data` says whether the host has already started when it is cancelled. */
static void
test_cancel (Fixture *self, gconstpointer data)
{
  for (guint hosts_again = 0; hosts_again < 2; hosts_again++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GAsyncResult) result = NULL;
      g_autoptr (GError) error = NULL;

      boards_online_session_new_async (&new_host, self->autosave, cancellable, set_result, &result);
      if (data != NULL)
        boards_online_session_flush ();
      g_cancellable_cancel (cancellable);
      if (hosts_again)
        start (self, &new_host);

      WAIT_UNTIL (result != NULL);
      g_assert_null (boards_online_session_new_finish (result, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      boards_store_flush (self->store);
      g_assert_cmpint (g_file_test (self->ini, G_FILE_TEST_EXISTS), ==, hosts_again);
      quit (self);
      assert_no_host_runs (self);
    }
}

static void
test_cancel_afterwards (Fixture *self, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  try_start (self, &new_host, cancellable);
  g_cancellable_cancel (cancellable);
  boards_online_session_flush ();
  WAIT_UNTIL (boards_client_get_status (client_of (self)) != BOARDS_CLIENT_CONNECTING);
  g_assert_true (boards_online_session_is_connected (self->session));
}

static void
test_failure (Fixture *self, gconstpointer data)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (BoardsSavedSession) saved = NULL;

  begin_match (self);
  quit (self);
  saved = load_saved (self);
  g_settings_set_string (boards_settings_get (), "host-address", "nonsense");

  try_start (self, &new_host, NULL);
  g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
  g_cancellable_cancel (cancelled);
  try_start (self, saved, cancelled);
  g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  quit (self);
  g_assert_true (g_file_test (self->ini, G_FILE_TEST_EXISTS));

  try_start (self, saved, NULL);
  g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT);
  g_assert_null (load_saved (self));
}

static void
test_cannot_save (Fixture *self, gconstpointer data)
{
  g_assert_no_errno (g_mkdir_with_parents (self->ini, 0700));
  start (self, &new_host);
  WAIT_UNTIL (self->problem != NULL);
  g_assert_true (g_str_has_prefix (self->problem, "If Boards closes, it cannot come back"));
}

static void
test_damaged (Fixture *self, gconstpointer data)
{
  /* The three pages are the schema, the rooms and their index. */
  static const struct
  {
    gsize length;
    gsize offset;
    gsize n_overwritten;
  } damages[] = {
    { 5 * PAGE_BYTES, 0, 5 * PAGE_BYTES },
    { 50 },
    { PAGE_BYTES },
    { 2 * PAGE_BYTES + 100 },
    { 5 * PAGE_BYTES, 68, 4 }, /* The application id */
    { 5 * PAGE_BYTES, 100, PAGE_BYTES - 100 },
    { 5 * PAGE_BYTES, PAGE_BYTES, PAGE_BYTES },
    { 5 * PAGE_BYTES, 2 * PAGE_BYTES, PAGE_BYTES },
    { 5 * PAGE_BYTES, 3 * PAGE_BYTES - 4, 4 },
    { 5 * PAGE_BYTES, 3 * PAGE_BYTES, PAGE_BYTES },
    { 5 * PAGE_BYTES, 4 * PAGE_BYTES, PAGE_BYTES },
  };
  g_autoptr (GBytes) intact = NULL;

  begin_match (self);
  g_clear_object (&self->bruno);
  quit (self);
  intact = read_file (self->database);
  g_assert_cmpuint (g_bytes_get_size (intact), ==, 5 * PAGE_BYTES);

  for (guint i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autofree char *bytes = g_memdup2 (g_bytes_get_data (intact, NULL), damages[i].length);
      g_autofree char *folder = i == 0 ? g_strconcat (self->host_dir, ".damaged", NULL)
                                       : g_strdup_printf ("%s.%u.damaged", self->host_dir, i + 1);
      g_autofree char *path = g_build_filename (folder, "games.db", NULL);
      g_autoptr (GBytes) kept = NULL;

      g_test_message ("Damage %u", i);
      memset (bytes + damages[i].offset, 'x', damages[i].n_overwritten);
      write_file (self->database, bytes, (gssize) damages[i].length);

      start (self, &new_host);
      g_assert_nonnull (self->problem);
      g_assert_nonnull (strstr (self->problem, folder));
      kept = read_file (path);
      g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), bytes,
                       damages[i].length);
      quit (self);
    }

  start (self, &new_host);
  g_assert_null (self->problem);
}

static void
test_damaged_with_log (Fixture *self, gconstpointer data)
{
  g_autofree char *log = g_strconcat (self->database, "-wal", NULL);
  g_autofree char *kept_log = g_strconcat (self->host_dir, ".damaged/games.db-wal", NULL);
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  begin_match (self);
  before = read_file (log);
  quit (self);
  write_file (log, g_bytes_get_data (before, NULL), (gssize) g_bytes_get_size (before));
  write_file (self->database, "", 0);

  start (self, &new_host);
  g_assert_nonnull (self->problem);
  after = read_file (kept_log);
  g_assert_true (g_bytes_equal (before, after));
}

static void
assert_left_alone (Fixture *self, GIOErrorEnum code)
{
  g_autofree char *aside = g_strconcat (self->host_dir, ".damaged", NULL);

  try_start (self, &new_host, NULL);
  g_assert_error (self->error, G_IO_ERROR, (int) code);
  g_assert_false (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_not_damaged (Fixture *self, gconstpointer data)
{
  BoardsDatabase *other_server = boards_database_open (self->host_dir, NULL);
  sqlite3 *db;

  assert_left_alone (self, G_IO_ERROR_BUSY);
  boards_database_free (other_server);

  g_assert_cmpint (sqlite3_open (self->database, &db), ==, SQLITE_OK);
  g_assert_cmpint (
      sqlite3_exec (db, "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE", NULL, NULL, NULL), ==,
      SQLITE_OK);
  assert_left_alone (self, G_IO_ERROR_FAILED);

  g_assert_cmpint (sqlite3_exec (db,
                                 "PRAGMA user_version = 3; PRAGMA writable_schema = ON;"
                                 "UPDATE sqlite_schema SET sql = sql || ' NEWER SYNTAX'; COMMIT",
                                 NULL, NULL, NULL),
                   ==, SQLITE_OK);
  sqlite3_close (db);
  assert_left_alone (self, G_IO_ERROR_NOT_SUPPORTED);
}

static void
add_test (const char *path, void (*test) (Fixture *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  /* GIO's proxy resolver needs the system's schemas, which isolation would hide. */
  g_settings_schema_source_get_default ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  add_test ("/session/released-file", test_released_file, NULL);
  add_test ("/session/properties", test_properties, NULL);
  add_test ("/session/join", test_join, NULL);
  add_test ("/session/resume", test_resume, NULL);
  add_test ("/session/resign-and-quit", test_resign_and_quit, NULL);
  add_test ("/session/host-again-at-once", test_host_again_at_once, NULL);
  add_test ("/session/cancel-while-starting", test_cancel, NULL);
  add_test ("/session/cancel-when-started", test_cancel, "started");
  add_test ("/session/cancel-afterwards", test_cancel_afterwards, NULL);
  add_test ("/session/failure", test_failure, NULL);
  add_test ("/session/cannot-save", test_cannot_save, NULL);
  add_test ("/session/damaged", test_damaged, NULL);
  add_test ("/session/damaged-with-log", test_damaged_with_log, NULL);
  add_test ("/session/not-damaged", test_not_damaged, NULL);

  return g_test_run ();
}
