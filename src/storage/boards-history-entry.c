/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-history-entry.h"

#include <glib/gstdio.h>

#include "boards-disk.h"
#include "boards-saved-match.h"

struct _BoardsHistoryEntry
{
  GObject parent_instance;

  GFile *file;
  GPtrArray *rounds;
  GError *error;
  GDateTime *time;
  struct timespec written;
};

G_DEFINE_FINAL_TYPE (BoardsHistoryEntry, boards_history_entry, G_TYPE_OBJECT)

static void
boards_history_entry_finalize (GObject *object)
{
  BoardsHistoryEntry *self = BOARDS_HISTORY_ENTRY (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->rounds, g_ptr_array_unref);
  g_clear_error (&self->error);
  g_clear_pointer (&self->time, g_date_time_unref);

  G_OBJECT_CLASS (boards_history_entry_parent_class)->finalize (object);
}

static void
boards_history_entry_class_init (BoardsHistoryEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_history_entry_finalize;
}

static void
boards_history_entry_init (BoardsHistoryEntry *self)
{
}

/* Returns NULL unless the tags give a whole date and time. */
static GDateTime *
parse_time (const BoardsRecord *record, GTimeZone *zone)
{
  const char *date = boards_record_get_tag (record, "Date");
  const char *time = boards_record_get_tag (record, "Time");
  g_autofree char *text = NULL;

  if (date == NULL)
    return NULL;

  text = g_strconcat (date, "T", time != NULL ? time : "00:00:00", NULL);
  return g_date_time_new_from_iso8601 (g_strdelimit (text, ".", '-'), zone);
}

/* Returns NULL if the file has gone. */
static BoardsHistoryEntry *
load_entry (const char *path, GTimeZone *zone)
{
  BoardsHistoryEntry *self;
  GStatBuf status;

  if (g_lstat (path, &status) != 0)
    return NULL;

  self = g_object_new (BOARDS_TYPE_HISTORY_ENTRY, NULL);
  self->file = g_file_new_for_path (path);
  self->rounds = boards_saved_match_load (path, &self->error);
  self->written = status.st_mtim;

  if (self->rounds != NULL)
    self->time = parse_time (self->rounds->pdata[0], zone);
  if (self->time == NULL)
    self->time = g_date_time_new_from_unix_local (CLAMP (status.st_mtime, 0, G_MAXUINT32));

  return self;
}

static int
compare_numbers (gint64 a, gint64 b)
{
  return (a > b) - (a < b);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const BoardsHistoryEntry *first = a;
  const BoardsHistoryEntry *second = b;
  int order = g_date_time_compare (second->time, first->time);

  if (order == 0)
    order = compare_numbers (second->written.tv_sec, first->written.tv_sec);

  return order != 0 ? order : compare_numbers (second->written.tv_nsec, first->written.tv_nsec);
}

GListModel *
boards_history_entry_list (const char *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GListStore) entries = g_list_store_new (BOARDS_TYPE_HISTORY_ENTRY);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  g_autoptr (GDir) dir = NULL;

  if (!boards_disk_has (folder))
    return G_LIST_MODEL (g_steal_pointer (&entries));

  dir = g_dir_open (folder, 0, error);
  if (dir == NULL)
    return NULL;

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (BoardsHistoryEntry) entry = NULL;

      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;

      if (g_str_has_suffix (name, ".pdn") || g_str_has_suffix (name, ".pgn"))
        entry = load_entry (path, zone);
      if (entry != NULL)
        g_list_store_insert_sorted (entries, entry, compare_newest_first, NULL);
    }

  return G_LIST_MODEL (g_steal_pointer (&entries));
}

GFile *
boards_history_entry_get_file (BoardsHistoryEntry *self)
{
  return self->file;
}

GPtrArray *
boards_history_entry_get_rounds (BoardsHistoryEntry *self)
{
  return self->rounds;
}

const GError *
boards_history_entry_get_error (BoardsHistoryEntry *self)
{
  return self->error;
}

GDateTime *
boards_history_entry_get_time (BoardsHistoryEntry *self)
{
  return self->time;
}
