/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-store.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "boards-disk.h"
#include "boards-save-file.h"
#include "boards-trash.h"
#include "boards-unsaved-folder.h"

struct _BoardsStore
{
  GObject parent_instance;

  char *directory;
  GHashTable *save_files; /* From BoardsRules to BoardsSaveFile */
  BoardsUnsavedFolder *unsaved;
  GThreadPool *worker; /* Of GTask, or NULL. It has one thread, which keeps them in order. */
};

typedef enum
{
  JOB_LOAD,
  JOB_SAVE,
  JOB_RECORD,
  JOB_DELETE,
  JOB_RESTORE,
  JOB_EXPIRE,
  JOB_WRITE_FILE,
  JOB_READ_FILE,
  JOB_WRITE_UNSAVED,
  JOB_CLAIM_UNSAVED,
} JobKind;

/* The data of a task: the arguments that its kind needs, and its results. */
typedef struct
{
  JobKind kind;
  BoardsSaveFile *save_file;
  GPtrArray *rounds;
  gboolean finished;
  char *path;
  char *text;
  guint n_deleted;
  GPtrArray *unsaved_games;
  BoardsSaveReport report;
} Job;

G_DEFINE_FINAL_TYPE (BoardsStore, boards_store, G_TYPE_OBJECT)

static guint history_changed_signal;
static guint problem_signal;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->rounds, g_ptr_array_unref);
  g_clear_pointer (&job->unsaved_games, g_ptr_array_unref);
  g_free (job->path);
  g_free (job->text);
  g_free (job->report.problem);
  g_clear_error (&job->report.error);
  g_free (job);
}

static void
run_job (BoardsStore *self, Job *job)
{
  BoardsSaveReport *report = &job->report;

  switch (job->kind)
    {
    case JOB_LOAD:
      job->rounds = boards_save_file_load (job->save_file, report);
      boards_trash_expire (self->directory);
      break;
    case JOB_SAVE:
      boards_save_file_save (job->save_file, job->rounds, job->finished, report);
      break;
    case JOB_RECORD:
      boards_save_file_record (job->save_file, job->rounds, report);
      break;
    case JOB_DELETE:
      report->history_changed = boards_trash_add (self->directory, job->path, &report->error);
      break;
    case JOB_RESTORE:
      report->history_changed = boards_trash_restore (self->directory, &report->error);
      break;
    case JOB_EXPIRE:
      job->n_deleted = boards_trash_expire (self->directory);
      break;
    case JOB_WRITE_FILE:
      if (job->text != NULL)
        boards_disk_write (job->path, job->text, &report->error);
      else
        boards_disk_delete (job->path, &report->error);
      break;
    case JOB_READ_FILE:
      job->text = boards_disk_read (job->path);
      break;
    case JOB_WRITE_UNSAVED:
      boards_unsaved_folder_write (self->unsaved, job->path, job->text, &report->error);
      break;
    case JOB_CLAIM_UNSAVED:
      job->unsaved_games = boards_unsaved_folder_claim (self->unsaved);
      break;
    }
}

static gboolean
complete_task (gpointer task)
{
  BoardsSaveReport *report = &((Job *) g_task_get_task_data (task))->report;

  if (report->history_changed)
    g_signal_emit (g_task_get_source_object (task), history_changed_signal, 0);
  if (report->problem != NULL)
    g_signal_emit (g_task_get_source_object (task), problem_signal, 0, report->problem);

  if (report->error != NULL)
    g_task_return_error (task, g_steal_pointer (&report->error));
  else
    g_task_return_boolean (task, TRUE);

  return G_SOURCE_REMOVE;
}

/* Runs in the worker. It hands its reference to the task back, so the store is never freed here. */
static void
run_task (gpointer task, gpointer user_data)
{
  BoardsStore *self = user_data;
  g_autoptr (GSource) completion = g_idle_source_new ();
  g_autofree char *lock_path = g_build_filename (self->directory, ".lock", NULL);
  int lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  /* Keeps another instance from writing between this one's reading a file and replacing it. */
  if (lock >= 0)
    flock (lock, LOCK_EX);
  run_job (self, g_task_get_task_data (task));
  if (lock >= 0)
    close (lock);

  g_source_set_priority (completion, G_PRIORITY_DEFAULT);
  g_source_set_callback (completion, complete_task, task, g_object_unref);
  g_source_attach (completion, g_task_get_context (task));
}

static void
queue_job (BoardsStore *self, Job job, GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new (self, NULL, callback, user_data);

  g_task_set_source_tag (task, queue_job);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), free_job);

  if (self->worker == NULL)
    self->worker = g_thread_pool_new (run_task, self, 1, FALSE, NULL);
  g_thread_pool_push (self->worker, task, NULL);
}

static Job
make_match_job (BoardsStore *self, JobKind kind, BoardsRules *rules, GPtrArray *rounds)
{
  if (rounds != NULL)
    rules = ((BoardsRecord *) g_ptr_array_ref (rounds)->pdata[0])->rules;
  if (!g_hash_table_contains (self->save_files, rules))
    g_hash_table_insert (self->save_files, rules, boards_save_file_new (self->directory, rules));

  return (Job){ kind, g_hash_table_lookup (self->save_files, rules), rounds };
}

static void
boards_store_finalize (GObject *object)
{
  BoardsStore *self = BOARDS_STORE (object);

  boards_store_flush (self);
  g_hash_table_unref (self->save_files);
  boards_unsaved_folder_free (self->unsaved);
  g_free (self->directory);

  G_OBJECT_CLASS (boards_store_parent_class)->finalize (object);
}

static void
boards_store_class_init (BoardsStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_store_finalize;

  history_changed_signal = g_signal_new ("history-changed", BOARDS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  problem_signal = g_signal_new ("problem", BOARDS_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
boards_store_init (BoardsStore *self)
{
  self->save_files =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) boards_save_file_free);
}

BoardsStore *
boards_store_new (const char *directory)
{
  BoardsStore *self;

  g_return_val_if_fail (directory != NULL, NULL);

  self = g_object_new (BOARDS_TYPE_STORE, NULL);
  self->directory = g_strdup (directory);
  self->unsaved = boards_unsaved_folder_new (directory);
  return self;
}

void
boards_store_load_async (BoardsStore *self,
                         BoardsRules *rules,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && BOARDS_IS_RULES (rules));

  queue_job (self, make_match_job (self, JOB_LOAD, rules, NULL), callback, user_data);
}

gboolean
boards_store_load_finish (BoardsStore *self,
                          GAsyncResult *result,
                          GPtrArray **rounds,
                          GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  *rounds = g_steal_pointer (&((Job *) g_task_get_task_data (G_TASK (result)))->rounds);
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
boards_store_save_async (BoardsStore *self,
                         GPtrArray *rounds,
                         gboolean finished,
                         GAsyncReadyCallback callback,
                         gpointer user_data)
{
  Job job;

  g_return_if_fail (BOARDS_IS_STORE (self) && rounds != NULL && rounds->len > 0);

  job = make_match_job (self, JOB_SAVE, NULL, rounds);
  job.finished = finished;
  queue_job (self, job, callback, user_data);
}

void
boards_store_record_async (BoardsStore *self,
                           GPtrArray *rounds,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && rounds != NULL && rounds->len > 0);

  queue_job (self, make_match_job (self, JOB_RECORD, NULL, rounds), callback, user_data);
}

void
boards_store_delete_async (BoardsStore *self,
                           BoardsHistoryEntry *entry,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && BOARDS_IS_HISTORY_ENTRY (entry));

  queue_job (self,
             (Job){ JOB_DELETE, .path = g_file_get_path (boards_history_entry_get_file (entry)) },
             callback, user_data);
}

void
boards_store_restore_async (BoardsStore *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self));

  queue_job (self, (Job){ JOB_RESTORE }, callback, user_data);
}

void
boards_store_write_file_async (BoardsStore *self,
                               const char *name,
                               const char *text,
                               GAsyncReadyCallback callback,
                               gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && name != NULL);

  queue_job (self,
             (Job){ JOB_WRITE_FILE, .path = g_build_filename (self->directory, name, NULL),
                    .text = g_strdup (text) },
             callback, user_data);
}

void
boards_store_write_unsaved_async (BoardsStore *self,
                                  const char *name,
                                  const char *text,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && name != NULL);

  queue_job (self, (Job){ JOB_WRITE_UNSAVED, .path = g_strdup (name), .text = g_strdup (text) },
             callback, user_data);
}

gboolean
boards_store_write_finish (BoardsStore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

void
boards_store_claim_unsaved_async (BoardsStore *self,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self));

  queue_job (self, (Job){ JOB_CLAIM_UNSAVED }, callback, user_data);
}

GPtrArray *
boards_store_claim_unsaved_finish (BoardsStore *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_steal_pointer (&((Job *) g_task_get_task_data (G_TASK (result)))->unsaved_games);
}

void
boards_store_read_file_async (BoardsStore *self,
                              const char *name,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_STORE (self) && name != NULL);

  queue_job (self, (Job){ JOB_READ_FILE, .path = g_build_filename (self->directory, name, NULL) },
             callback, user_data);
}

char *
boards_store_read_file_finish (BoardsStore *self, GAsyncResult *result)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_steal_pointer (&((Job *) g_task_get_task_data (G_TASK (result)))->text);
}

/* Not in the worker, where a long history would hold up the next move. */
static void
list_history (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BoardsStore *self = source;
  g_autofree char *folder = g_build_filename (self->directory, BOARDS_HISTORY_FOLDER, NULL);
  GError *error = NULL;
  GListModel *entries = boards_history_entry_list (folder, cancellable, &error);

  if (entries != NULL)
    g_task_return_pointer (task, entries, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_expired (GObject *self, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Job *job = g_task_get_task_data (G_TASK (result));

  g_task_set_task_data (task, GUINT_TO_POINTER (job->n_deleted), NULL);
  g_task_run_in_thread (task, list_history);
}

void
boards_store_list_history_async (BoardsStore *self,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  GTask *task;

  g_return_if_fail (BOARDS_IS_STORE (self));

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_store_list_history_async);
  queue_job (self, (Job){ JOB_EXPIRE }, on_expired, task);
}

GListModel *
boards_store_list_history_finish (BoardsStore *self,
                                  GAsyncResult *result,
                                  guint *n_deleted,
                                  GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  if (n_deleted != NULL)
    *n_deleted = GPOINTER_TO_UINT (g_task_get_task_data (G_TASK (result)));

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
boards_store_flush (BoardsStore *self)
{
  g_return_if_fail (BOARDS_IS_STORE (self));

  if (self->worker != NULL)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
}
