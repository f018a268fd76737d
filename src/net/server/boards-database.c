/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-database.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sqlite3.h>
#include <sys/file.h>

#include "boards-json.h"

#define FILE_NAME "games.db"
#define APPLICATION_ID 0x42524453 /* "BRDS" */

/* Long enough for a backup to take its locks. Every game waits meanwhile. */
#define BUSY_TIMEOUT_MS 1000

/* Each takes a database from the version of its index to the next. */
static const char *const upgrades[] = {
  "CREATE TABLE rooms (id TEXT PRIMARY KEY NOT NULL, first_hash TEXT, second_hash TEXT,"
  " changed INTEGER NOT NULL, state TEXT NOT NULL);",
  "CREATE TABLE documents (kind TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL,"
  " PRIMARY KEY (kind, key));",
};

#define VERSION ((int) G_N_ELEMENTS (upgrades))

struct _BoardsDatabase
{
  char *path;
  int lock; /* The folder's descriptor */
  sqlite3 *db;
  sqlite3_stmt *put;
  sqlite3_stmt *remove;
  sqlite3_stmt *put_document;
  sqlite3_stmt *remove_documents;

  gboolean has_changes;
  GError *error; /* The first of this transaction */
};

static gboolean
fail (GError **error, GIOErrorEnum code, const char *path, const char *reason)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: the first %s is a file or a folder, and the second says what is wrong with it. */
  g_set_error (error, G_IO_ERROR, code, _ ("The server cannot keep its games in “%s”: %s"), name,
               reason);
  return FALSE;
}

static gboolean
check (BoardsDatabase *self, int status, GError **error)
{
  /* Our statements are fixed, so SQLITE_ERROR means that the table is not as we made it. */
  gboolean is_damaged =
      status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;

  return status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE ||
         fail (error, is_damaged ? G_IO_ERROR_INVALID_DATA : G_IO_ERROR_FAILED, self->path,
               sqlite3_errmsg (self->db));
}

static gboolean
fail_damaged (BoardsDatabase *self, GError **error)
{
  return fail (error, G_IO_ERROR_INVALID_DATA, self->path, sqlite3_errstr (SQLITE_CORRUPT));
}

static gboolean
execute (BoardsDatabase *self, const char *sql, GError **error)
{
  return check (self, sqlite3_exec (self->db, sql, NULL, NULL, NULL), error);
}

static gboolean
prepare (BoardsDatabase *self, const char *sql, sqlite3_stmt **statement, GError **error)
{
  return check (self, sqlite3_prepare_v2 (self->db, sql, -1, statement, NULL), error);
}

static gboolean
read_number (BoardsDatabase *self, const char *sql, int *number, GError **error)
{
  sqlite3_stmt *statement = NULL;
  gboolean found =
      prepare (self, sql, &statement, error) && check (self, sqlite3_step (statement), error);

  *number = found ? sqlite3_column_int (statement, 0) : 0;
  sqlite3_finalize (statement);

  return found;
}

static gboolean
lock_folder (BoardsDatabase *self, const char *directory, GError **error)
{
  if (g_mkdir_with_parents (directory, 0700) == 0)
    self->lock = open (directory, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (self->lock < 0)
    return fail (error, G_IO_ERROR_FAILED, directory, g_strerror (errno));
  if (flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return fail (error, G_IO_ERROR_BUSY, directory, _ ("Another server is using it."));

  return TRUE;
}

/* SQLite would take an emptied file for a new database, and delete the changes in its log. */
static gboolean
check_not_emptied (BoardsDatabase *self, GError **error)
{
  g_autofree char *log = g_strconcat (self->path, "-wal", NULL);
  GStatBuf info;

  return g_stat (self->path, &info) != 0 || info.st_size > 1 || g_stat (log, &info) != 0 ||
         info.st_size == 0 || fail_damaged (self, error);
}

static gboolean
upgrade (BoardsDatabase *self, int version, GError **error)
{
  g_autoptr (GString) sql = g_string_new ("BEGIN;");

  for (int step = version; step < VERSION; step++)
    g_string_append (sql, upgrades[step]);
  g_string_append_printf (sql, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                          APPLICATION_ID, VERSION);

  return version == VERSION || execute (self, sql->str, error);
}

static gboolean
set_up (BoardsDatabase *self, GError **error)
{
  int owner, version, n_tables, n_faults;

  if (!read_number (self, "PRAGMA application_id", &owner, error) ||
      !read_number (self, "PRAGMA user_version", &version, error))
    return FALSE;

  /* Before its schema is read, since this SQLite may take a newer one for damage. */
  if (owner == APPLICATION_ID && version > VERSION)
    return fail (error, G_IO_ERROR_NOT_SUPPORTED, self->path,
                 _ ("It is from a newer version of Boards."));

  if (!read_number (self, "SELECT count(*) FROM sqlite_schema", &n_tables, error))
    return FALSE;
  if (n_tables > 0 && owner != APPLICATION_ID)
    return fail (error, G_IO_ERROR_INVALID_DATA, self->path, _ ("It belongs to another program."));

  /* Loading the rooms would miss a damaged index, and every commit would then fail. */
  if (!read_number (self,
                    "SELECT count(*) FROM pragma_integrity_check WHERE integrity_check <> 'ok'",
                    &n_faults, error))
    return FALSE;
  if (n_faults > 0)
    return fail_damaged (self, error);

  return execute (self, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", error) &&
         upgrade (self, n_tables > 0 ? MAX (version, 1) : 0, error) &&
         prepare (self,
                  "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE"
                  " SET first_hash = ?2, second_hash = ?3, changed = ?4, state = ?5",
                  &self->put, error) &&
         prepare (self, "DELETE FROM rooms WHERE id = ?1", &self->remove, error) &&
         prepare (self,
                  "INSERT INTO documents VALUES (?1, ?2, ?3) ON CONFLICT (kind, key) DO UPDATE"
                  " SET text = ?3",
                  &self->put_document, error) &&
         prepare (self, "DELETE FROM documents WHERE kind = ?1", &self->remove_documents, error);
}

BoardsDatabase *
boards_database_open (const char *directory, GError **error)
{
  BoardsDatabase *self = g_new0 (BoardsDatabase, 1);

  self->lock = -1;
  self->path = g_build_filename (directory, FILE_NAME, NULL);

  if (!lock_folder (self, directory, error) || !check_not_emptied (self, error) ||
      !check (self, sqlite3_open (self->path, &self->db), error) ||
      !check (self, sqlite3_busy_timeout (self->db, BUSY_TIMEOUT_MS), error) ||
      !set_up (self, error))
    {
      /* Closing would otherwise write the log into a file that we have refused, and delete it. */
      if (self->db != NULL)
        sqlite3_db_config (self->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, TRUE, NULL);
      g_clear_pointer (&self, boards_database_free);
    }

  return self;
}

void
boards_database_free (BoardsDatabase *self)
{
  sqlite3_finalize (self->put);
  sqlite3_finalize (self->remove);
  sqlite3_finalize (self->put_document);
  sqlite3_finalize (self->remove_documents);
  sqlite3_close (self->db);
  if (self->lock >= 0)
    close (self->lock);

  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self);
}

static const char *
get_text (sqlite3_stmt *statement, int column)
{
  return (const char *) sqlite3_column_text (statement, column);
}

gboolean
boards_database_load (BoardsDatabase *self, BoardsDatabaseFunc func, gpointer data, GError **error)
{
  sqlite3_stmt *rows;
  gboolean is_whole;
  int status;

  if (!prepare (
          self,
          "SELECT id, first_hash, second_hash, changed, state FROM rooms ORDER BY changed, rowid",
          &rows, error))
    return FALSE;

  while ((status = sqlite3_step (rows)) == SQLITE_ROW)
    {
      const BoardsStoredRoom room = {
        .id = get_text (rows, 0),
        .hashes = { get_text (rows, 1), get_text (rows, 2) },
        .changed = sqlite3_column_int64 (rows, 3),
        .state = get_text (rows, 4),
      };

      func (&room, data);
    }

  is_whole = check (self, status, error);
  sqlite3_finalize (rows);

  return is_whole;
}

static void
change (BoardsDatabase *self, sqlite3_stmt *statement)
{
  if (!self->has_changes)
    execute (self, "BEGIN", &self->error);
  self->has_changes = TRUE;

  /* After a failure SQLite may have left the transaction, and this would commit by itself. */
  if (self->error == NULL)
    check (self, sqlite3_step (statement), &self->error);

  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
}

void
boards_database_put (BoardsDatabase *self, const BoardsStoredRoom *room)
{
  sqlite3_bind_text (self->put, 1, room->id, -1, SQLITE_STATIC);
  sqlite3_bind_text (self->put, 2, room->hashes[BOARDS_FIRST_SEAT], -1, SQLITE_STATIC);
  sqlite3_bind_text (self->put, 3, room->hashes[BOARDS_SECOND_SEAT], -1, SQLITE_STATIC);
  sqlite3_bind_int64 (self->put, 4, room->changed);
  sqlite3_bind_text (self->put, 5, room->state, -1, SQLITE_STATIC);
  change (self, self->put);
}

void
boards_database_remove (BoardsDatabase *self, const char *id)
{
  sqlite3_bind_text (self->remove, 1, id, -1, SQLITE_STATIC);
  change (self, self->remove);
}

gboolean
boards_database_load_documents (BoardsDatabase *self,
                                const char *kind,
                                BoardsDocumentFunc func,
                                gpointer data,
                                GError **error)
{
  sqlite3_stmt *rows;
  gboolean is_whole;
  int status;

  if (!prepare (self, "SELECT text, key FROM documents WHERE kind = ?1 ORDER BY rowid", &rows,
                error))
    return FALSE;

  sqlite3_bind_text (rows, 1, kind, -1, SQLITE_STATIC);
  while ((status = sqlite3_step (rows)) == SQLITE_ROW)
    {
      const char *text = get_text (rows, 0);
      g_autoptr (JsonObject) document =
          boards_json_read (text, sqlite3_column_bytes (rows, 0), NULL);

      if (document == NULL || !func (document, data))
        g_message ("The document %s/%s cannot be read, and stays in the database.", kind,
                   get_text (rows, 1));
    }

  is_whole = check (self, status, error);
  sqlite3_finalize (rows);

  return is_whole;
}

gboolean
boards_database_has_documents (BoardsDatabase *self, const char *kind)
{
  sqlite3_stmt *rows;
  int status;

  if (!prepare (self, "SELECT 1 FROM documents WHERE kind = ?1", &rows, NULL))
    return TRUE;

  sqlite3_bind_text (rows, 1, kind, -1, SQLITE_STATIC);
  status = sqlite3_step (rows);
  sqlite3_finalize (rows);

  return status != SQLITE_DONE;
}

void
boards_database_put_document (BoardsDatabase *self,
                              const char *kind,
                              const char *key,
                              const char *text)
{
  sqlite3_bind_text (self->put_document, 1, kind, -1, SQLITE_STATIC);
  sqlite3_bind_text (self->put_document, 2, key, -1, SQLITE_STATIC);
  sqlite3_bind_text (self->put_document, 3, text, -1, SQLITE_STATIC);
  change (self, self->put_document);
}

void
boards_database_put_object (BoardsDatabase *self,
                            const char *kind,
                            const char *key,
                            JsonObject *document)
{
  g_autofree char *text = boards_json_write (document);

  boards_database_put_document (self, kind, key, text);
}

void
boards_database_remove_documents (BoardsDatabase *self, const char *kind)
{
  sqlite3_bind_text (self->remove_documents, 1, kind, -1, SQLITE_STATIC);
  change (self, self->remove_documents);
}

gboolean
boards_database_has_changes (BoardsDatabase *self)
{
  return self->has_changes;
}

gboolean
boards_database_commit (BoardsDatabase *self, GError **error)
{
  if (!self->has_changes)
    return TRUE;

  self->has_changes = FALSE;
  if (self->error == NULL && execute (self, "COMMIT", &self->error))
    return TRUE;

  execute (self, "ROLLBACK", NULL);
  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
