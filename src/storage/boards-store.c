/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-store.h"

#include "boards-disk.h"
#include "boards-save-file.h"
#include "boards-saved-match.h"

struct _BoardsStore
{
  GObject parent_instance;

  char *directory;
  GHashTable *slots;   /* From BoardsRules to BoardsSaveFile */
  GThreadPool *writer; /* Of Write. It has one thread, which keeps them in order. */

  GMutex mutex;
  GCond written;
  guint n_writes; /* Waiting or under way */
};

typedef enum
{
  WRITE_SAVE,
  WRITE_ARCHIVE,
  WRITE_RECORD,
  WRITE_DELETE,
  WRITE_RESTORE,
} WriteKind;

typedef struct
{
  WriteKind kind;
  BoardsSaveFile *slot;
  char *text;
  char *id;
  BoardsHistoryEntry *entry;

  GTask *task;
  GError *error;
  gboolean changed_history;
} Write;

G_DEFINE_FINAL_TYPE (BoardsStore, boards_store, G_TYPE_OBJECT)

static guint history_changed_signal;

static void
free_write (gpointer data)
{
  Write *write = data;

  g_free (write->text);
  g_free (write->id);
  g_clear_object (&write->entry);
  g_clear_error (&write->error);
  g_object_unref (write->task);
  g_free (write);
}

static gboolean
complete_write (gpointer data)
{
  Write *write = data;

  if (write->changed_history)
    g_signal_emit (g_task_get_source_object (write->task), history_changed_signal, 0);

  if (write->error != NULL)
    g_task_return_error (write->task, g_steal_pointer (&write->error));
  else
    g_task_return_boolean (write->task, TRUE);

  return G_SOURCE_REMOVE;
}

/* Runs in the worker. It hands the write back whole, so that the store is never freed here. */
static void
perform_write (gpointer data, gpointer user_data)
{
  Write *write = data;
  BoardsStore *self = user_data;
  GSource *completion = g_idle_source_new ();

  switch (write->kind)
    {
    case WRITE_SAVE:
      boards_save_file_save (write->slot, write->text, write->id, &write->error);
      break;
    case WRITE_ARCHIVE:
      boards_save_file_archive (write->slot, &write->error);
      break;
    case WRITE_RECORD:
      boards_save_file_record (write->slot, write->text, write->id, &write->error);
      break;
    case WRITE_DELETE:
      boards_history_entry_delete (write->entry, &write->error);
      break;
    case WRITE_RESTORE:
      boards_history_entry_restore (write->entry, &write->error);
      break;
    }

  write->changed_history =
      write->slot != NULL ? boards_save_file_take_archived (write->slot) : write->error == NULL;

  g_source_set_priority (completion, G_PRIORITY_DEFAULT);
  g_source_set_callback (completion, complete_write, write, free_write);
  g_source_attach (completion, g_task_get_context (write->task));
  g_source_unref (completion);

  g_mutex_lock (&self->mutex);
  self->n_writes--;
  g_cond_broadcast (&self->written);
  g_mutex_unlock (&self->mutex);
}

static void
queue_write (BoardsStore *self, Write request, GAsyncReadyCallback callback, gpointer user_data)
{
  request.task = g_task_new (self, NULL, callback, user_data);
  g_task_set_source_tag (request.task, queue_write);

  g_mutex_lock (&self->mutex);
  self->n_writes++;
  g_mutex_unlock (&self->mutex);

  g_thread_pool_push (self->writer, g_memdup2 (&request, sizeof request), NULL);
}

static BoardsSaveFile *
get_slot (BoardsStore *self, BoardsRules *rules)
{
  if (!g_hash_table_contains (self->slots, rules))
    g_hash_table_insert (self->slots, rules, boards_save_file_new (self->directory, rules));

  return g_hash_table_lookup (self->slots, rules);
}

static void
boards_store_finalize (GObject *object)
{
  BoardsStore *self = BOARDS_STORE (object);

  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_hash_table_unref (self->slots);
  g_free (self->directory);
  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->written);

  G_OBJECT_CLASS (boards_store_parent_class)->finalize (object);
}

static void
boards_store_class_init (BoardsStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_store_finalize;

  history_changed_signal = g_signal_new ("history-changed", BOARDS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_store_init (BoardsStore *self)
{
  self->slots = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) boards_save_file_free);
  self->writer = g_thread_pool_new (perform_write, self, 1, FALSE, NULL);
  g_mutex_init (&self->mutex);
  g_cond_init (&self->written);
}

BoardsStore *
boards_store_new (const char *directory)
{
  BoardsStore *self = g_object_new (BOARDS_TYPE_STORE, NULL);

  self->directory = g_strdup (directory);
  return self;
}

GPtrArray *
boards_store_load (BoardsStore *self, BoardsRules *rules, GError **error)
{
  boards_store_flush (self);
  boards_disk_tidy (self->directory);

  return boards_save_file_load (get_slot (self, rules), error);
}

char *
boards_store_set_aside (BoardsStore *self, BoardsRules *rules, GError **error)
{
  boards_store_flush (self);

  return boards_save_file_set_aside (get_slot (self, rules), error);
}

static void
queue_match (BoardsStore *self,
             WriteKind kind,
             GPtrArray *rounds,
             GAsyncReadyCallback callback,
             gpointer user_data)
{
  Write write = { kind };

  g_return_if_fail (rounds->len > 0);

  write.slot = get_slot (self, ((BoardsRecord *) rounds->pdata[0])->rules);
  write.text = boards_saved_match_format (rounds);
  write.id = g_strdup (boards_saved_match_get_id (rounds));
  queue_write (self, write, callback, user_data);
}

void
boards_store_save_async (BoardsStore *self,
                         GPtrArray *rounds,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  queue_match (self, WRITE_SAVE, rounds, callback, user_data);
}

void
boards_store_record_async (BoardsStore *self,
                           GPtrArray *rounds,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  queue_match (self, WRITE_RECORD, rounds, callback, user_data);
}

void
boards_store_archive_async (BoardsStore *self,
                            BoardsRules *rules,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  queue_write (self, (Write){ WRITE_ARCHIVE, get_slot (self, rules) }, callback, user_data);
}

void
boards_store_delete_async (BoardsStore *self,
                           BoardsHistoryEntry *entry,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  queue_write (self, (Write){ WRITE_DELETE, .entry = g_object_ref (entry) }, callback, user_data);
}

void
boards_store_restore_async (BoardsStore *self,
                            BoardsHistoryEntry *entry,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  queue_write (self, (Write){ WRITE_RESTORE, .entry = g_object_ref (entry) }, callback, user_data);
}

gboolean
boards_store_write_finish (BoardsStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
boards_store_flush (BoardsStore *self)
{
  g_mutex_lock (&self->mutex);
  while (self->n_writes > 0)
    g_cond_wait (&self->written, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

/* Not in the writer's thread, where a long history would hold up the next move. */
static void
list_history (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BoardsStore *self = source;
  g_autofree char *folder = g_build_filename (self->directory, BOARDS_HISTORY_FOLDER, NULL);
  GError *error = NULL;
  GListModel *entries;

  boards_store_flush (self);

  entries = boards_history_entry_list (folder, cancellable, &error);
  if (entries != NULL)
    g_task_return_pointer (task, entries, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
boards_store_list_history_async (BoardsStore *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_store_list_history_async);
  g_task_run_in_thread (task, list_history);
}

GListModel *
boards_store_list_history_finish (BoardsStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
