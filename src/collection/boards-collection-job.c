/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-collection-job.h"

#include <glib/gi18n-lib.h>

#include "boards-disk.h"
#include "boards-file-entry-private.h"
#include "boards-game-text.h"

BoardsCollectionJob *
boards_collection_job_new (BoardsJobKind kind, const GPtrArray *entries, BoardsConflict conflict)
{
  BoardsCollectionJob *self = g_new0 (BoardsCollectionJob, 1);

  self->kind = kind;
  self->conflict = conflict;
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; entries != NULL && i < entries->len; i++)
    g_ptr_array_add (self->entries, g_object_ref (entries->pdata[i]));

  return self;
}

static void
clear_state (BoardsCollectionJob *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->old, boards_contents_unref);
  g_clear_pointer (&self->indexes, g_array_unref);
  g_clear_pointer (&self->readers, g_array_unref);
  g_clear_pointer (&self->contents, boards_contents_unref);
  g_clear_pointer (&self->deletion, boards_deletion_free);
}

void
boards_collection_job_free (BoardsCollectionJob *self)
{
  clear_state (self);
  g_ptr_array_unref (self->entries);
  g_clear_pointer (&self->record, boards_record_free);
  g_clear_object (&self->target);
  g_free (self);
}

static GArray *
list_indexes (const GPtrArray *entries, const BoardsContents *contents)
{
  GArray *indexes = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 *chosen = g_new0 (guint8, contents->rows->len + 1);

  for (guint i = 0; i < entries->len; i++)
    chosen[boards_contents_find (contents, entries->pdata[i])] = TRUE;

  for (guint i = 0; i < contents->rows->len; i++)
    if (chosen[i])
      g_array_append_val (indexes, i);

  g_free (chosen);
  return indexes;
}

static void
clear_reader (gpointer reader)
{
  boards_decoded_text_unref (((BoardsReader *) reader)->input);
}

static GArray *
list_readers (const GPtrArray *entries)
{
  GArray *readers = g_array_sized_new (FALSE, FALSE, sizeof (BoardsReader), entries->len);

  g_array_set_clear_func (readers, clear_reader);
  for (guint i = 0; i < entries->len; i++)
    {
      BoardsReader reader = boards_file_entry_get_reader (entries->pdata[i]);

      boards_decoded_text_ref (reader.input);
      g_array_append_val (readers, reader);
    }

  return readers;
}

void
boards_collection_job_prepare (BoardsCollectionJob *self,
                               GFile *file,
                               BoardsContents *contents,
                               const BoardsDeletion *to_restore)
{
  clear_state (self);
  g_set_object (&self->file, file);
  self->old = boards_contents_ref (contents);
  self->to_restore = to_restore;
  self->indexes = list_indexes (self->entries, contents);
  self->readers = list_readers (self->entries);
}

static gboolean
reload (BoardsCollectionJob *self, GError **error)
{
  g_autoptr (BoardsFileText) text = NULL;
  BoardsReader reader;

  if (self->file == NULL || boards_file_text_check_unchanged (self->old->text, self->file, NULL))
    return TRUE;

  text = boards_file_text_read (self->file, self->old->text->encoding, NULL, error);
  if (text == NULL)
    return FALSE;

  /* It may have no games left. */
  self->contents = boards_contents_new (g_steal_pointer (&text));
  if (boards_reader_init (&reader, self->contents->text->decoded, NULL) &&
      !boards_contents_read_all (self->contents, NULL, NULL, NULL, error))
    return FALSE;

  boards_contents_inherit (self->contents, self->old);
  return TRUE;
}

static gboolean
export_games (BoardsCollectionJob *self, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  GString *text;

  if (self->file != NULL && g_file_equal (self->target, self->file))
    {
      g_set_error_literal (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_UNSAFE,
                           _ ("The games come from this file. Save under another name."));
      return FALSE;
    }

  text = g_string_new (NULL);
  for (guint i = 0; i < self->readers->len; i++)
    boards_game_text_append (g_string_append (text, i > 0 ? "\n" : ""),
                             g_array_index (self->readers, BoardsReader, i), self->flat);

  bytes = g_string_free_to_bytes (text);
  return boards_disk_save_file (self->target, bytes, error);
}

static gboolean
write_change (BoardsCollectionJob *self, BoardsContents *contents, GError **error)
{
  self->contents = contents;
  if (contents == NULL || self->file == NULL)
    return contents != NULL;

  return (self->conflict == BOARDS_CONFLICT_OVERWRITE ||
          boards_file_text_check_unchanged (self->old->text, self->file, error)) &&
         boards_disk_save_file (self->file, contents->text->bytes, error);
}

gboolean
boards_collection_job_run (BoardsCollectionJob *self, GError **error)
{
  const BoardsContents *old = self->old;

  switch (self->conflict == BOARDS_CONFLICT_MERGE ? BOARDS_JOB_RELOAD : self->kind)
    {
    case BOARDS_JOB_PUT:
      self->index =
          self->indexes->len > 0 ? g_array_index (self->indexes, guint, 0) : old->rows->len;
      return write_change (self, boards_contents_put (old, self->index, self->record, error),
                           error);
    case BOARDS_JOB_APPEND:
      return self->readers->len == 0 ||
             write_change (self, boards_contents_append (old, self->readers, error), error);
    case BOARDS_JOB_DELETE:
      return self->indexes->len == 0 ||
             write_change (
                 self, boards_contents_delete (old, self->indexes, &self->deletion, error), error);
    case BOARDS_JOB_RESTORE:
      return self->to_restore == NULL ||
             write_change (self, boards_contents_restore (old, self->to_restore, error), error);
    case BOARDS_JOB_RELOAD:
      return reload (self, error);
    case BOARDS_JOB_SAVE_AS:
      return boards_disk_save_file (self->target, old->text->bytes, error);
    case BOARDS_JOB_EXPORT:
      return export_games (self, error);
    }

  g_return_val_if_reached (FALSE);
}
