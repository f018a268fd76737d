/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-backup.h"

#include "boards-writer.h"

struct _BoardsBackup
{
  GObject parent_instance;

  BoardsNavigator *navigator;
  BoardsStore *store;
  char *name;

  gboolean exists; /* Once all that is asked for has been written */
  char *text;
  gboolean is_waiting;
  guint n_writes;
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (BoardsBackup, boards_backup, G_TYPE_OBJECT)

static void
on_written (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsBackup) self = data;
  g_autoptr (GError) error = NULL;

  if (!boards_store_write_finish (BOARDS_STORE (store), result, &error) && !self->has_failed)
    boards_navigator_show_message (self->navigator, error->message);
  self->has_failed = error != NULL;
  self->n_writes--;
  boards_backup_flush (self);
}

static void
boards_backup_finalize (GObject *object)
{
  BoardsBackup *self = BOARDS_BACKUP (object);

  g_object_unref (self->navigator);
  g_object_unref (self->store);
  g_free (self->name);
  g_free (self->text);

  G_OBJECT_CLASS (boards_backup_parent_class)->finalize (object);
}

static void
boards_backup_class_init (BoardsBackupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_backup_finalize;
}

static void
boards_backup_init (BoardsBackup *self)
{
}

BoardsBackup *
boards_backup_new_for_name (BoardsNavigator *navigator, const char *name)
{
  BoardsBackup *self = g_object_new (BOARDS_TYPE_BACKUP, NULL);

  self->navigator = g_object_ref (navigator);
  self->store =
      g_object_ref (boards_autosave_get_store (boards_navigator_get_autosave (navigator)));
  self->name = g_strdup (name);
  self->exists = TRUE;
  return self;
}

BoardsBackup *
boards_backup_new (BoardsNavigator *navigator, BoardsRules *rules)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT "-%08x.%s", g_get_real_time (),
                                           g_random_int (), boards_get_file_extension (rules));
  BoardsBackup *self = boards_backup_new_for_name (navigator, name);

  self->exists = FALSE;
  return self;
}

void
boards_backup_set_text (BoardsBackup *self, char *text)
{
  if (text == NULL && !self->exists)
    return;

  g_free (self->text);
  self->text = text;
  self->exists = text != NULL;
  self->is_waiting = TRUE;
  if (self->n_writes == 0 || text == NULL)
    boards_backup_flush (self);
}

void
boards_backup_flush (BoardsBackup *self)
{
  if (!self->is_waiting)
    return;

  self->is_waiting = FALSE;
  self->n_writes++;
  boards_store_write_unsaved_async (self->store, self->name, self->text, on_written,
                                    g_object_ref (self));
}
