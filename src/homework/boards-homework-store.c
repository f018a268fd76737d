/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-store.h"

#include "boards-disk.h"
#include "boards-homework-reader.h"
#include "boards-store.h"

/* The reader tells PGN from PDN by the text, so a set keeps its file whatever games it comes to
 * have.
 */
#define EXTENSION ".pdn"

struct _BoardsHomeworkStore
{
  GObject parent_instance;

  BoardsStore *files;
  GPtrArray *sets;    /* Empty until the folder has been read */
  GPtrArray *waiting; /* Those added before then; NULL afterwards */
  GCancellable *cancellable;
};

enum
{
  CHANGED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsHomeworkStore, boards_homework_store, G_TYPE_OBJECT)

static void
boards_homework_store_finalize (GObject *object)
{
  BoardsHomeworkStore *self = BOARDS_HOMEWORK_STORE (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->files);
  g_ptr_array_unref (self->sets);
  g_clear_pointer (&self->waiting, g_ptr_array_unref);

  G_OBJECT_CLASS (boards_homework_store_parent_class)->finalize (object);
}

static void
boards_homework_store_class_init (BoardsHomeworkStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_homework_store_finalize;

  signals[CHANGED] = g_signal_new ("changed", BOARDS_TYPE_HOMEWORK_STORE, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[PROBLEM] = g_signal_new ("problem", BOARDS_TYPE_HOMEWORK_STORE, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void
boards_homework_store_init (BoardsHomeworkStore *self)
{
  self->sets = g_ptr_array_new_with_free_func (g_object_unref);
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  self->cancellable = g_cancellable_new ();
}

/* Writing */

static void
on_written (GObject *files, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) request = data;
  g_autoptr (GError) error = NULL;

  if (!boards_store_write_finish (BOARDS_STORE (files), result, &error))
    g_signal_emit (g_task_get_source_object (request), signals[PROBLEM], 0,
                   g_task_get_task_data (request), error->message);
  g_task_return_boolean (request, error == NULL);
}

/* A NULL `text` deletes the file. */
static void
write_file (BoardsHomeworkStore *self, BoardsHomework *homework, const char *text)
{
  g_autofree char *name = g_strconcat (boards_homework_get_id (homework), EXTENSION, NULL);
  GTask *request = g_task_new (self, NULL, NULL, NULL);

  g_task_set_task_data (request, g_strdup (boards_homework_get_title (homework)), g_free);
  boards_store_write_file_async (self->files, name, text, on_written, request);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
save (BoardsHomeworkStore *self, BoardsHomework *homework)
{
  g_autofree char *text = boards_homework_write (homework, TRUE);

  write_file (self, homework, text);
}

static void
keep (BoardsHomeworkStore *self, BoardsHomework *homework)
{
  g_ptr_array_insert (self->sets, 0, g_object_ref (homework));
  g_signal_connect_object (homework, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
}

/* Reading */

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  g_autoptr (GDateTime) first = g_file_info_get_modification_date_time ((GFileInfo *) a);
  g_autoptr (GDateTime) second = g_file_info_get_modification_date_time ((GFileInfo *) b);

  return first != NULL && second != NULL ? g_date_time_compare (first, second) : 0;
}

/* A file that is not named after the homework in it is left alone. */
static BoardsHomework *
read_file (GFile *folder, const char *name)
{
  g_autofree char *path = g_build_filename (g_file_peek_path (folder), name, NULL);
  g_autofree char *text = g_str_has_suffix (name, EXTENSION) ? boards_disk_read (path) : NULL;
  g_autoptr (BoardsHomework) homework = text != NULL ? boards_homework_read (text, TRUE) : NULL;
  g_autofree char *own_name =
      homework != NULL ? g_strconcat (boards_homework_get_id (homework), EXTENSION, NULL) : NULL;

  return g_strcmp0 (name, own_name) == 0 ? g_steal_pointer (&homework) : NULL;
}

/* Gives the sets, the oldest first. */
static void
read_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  GPtrArray *sets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autolist (GFileInfo) infos = NULL;
  GFileInfo *info;

  while (children != NULL && (info = g_file_enumerator_next_file (children, cancellable, NULL)))
    infos = g_list_insert_sorted (infos, info, compare_ages);

  for (GList *link = infos; link != NULL; link = link->next)
    {
      BoardsHomework *homework = read_file (folder, g_file_info_get_name (link->data));

      if (homework != NULL)
        g_ptr_array_add (sets, homework);
    }

  g_task_return_pointer (task, sets, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_read (GObject *folder, GAsyncResult *result, gpointer data)
{
  g_autoptr (GPtrArray) sets = g_task_propagate_pointer (G_TASK (result), NULL);
  g_autoptr (GPtrArray) waiting = NULL;
  BoardsHomeworkStore *self = data;

  if (sets == NULL)
    return;

  waiting = g_steal_pointer (&self->waiting);
  for (guint i = 0; i < sets->len; i++)
    keep (self, sets->pdata[i]);
  for (guint i = 0; i < waiting->len; i++)
    boards_homework_store_add (self, waiting->pdata[i]);
  g_signal_emit (self, signals[CHANGED], 0);
}

BoardsHomeworkStore *
boards_homework_store_new (const char *directory)
{
  BoardsHomeworkStore *self = g_object_new (BOARDS_TYPE_HOMEWORK_STORE, NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (directory);
  g_autoptr (GTask) task = g_task_new (folder, self->cancellable, on_read, self);

  self->files = boards_store_new (directory);
  g_task_run_in_thread (task, read_in_thread);
  return self;
}

gboolean
boards_homework_store_is_loaded (BoardsHomeworkStore *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK_STORE (self), FALSE);
  return self->waiting == NULL;
}

const GPtrArray *
boards_homework_store_list (BoardsHomeworkStore *self)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK_STORE (self), NULL);
  return self->sets;
}

BoardsHomework *
boards_homework_store_find (BoardsHomeworkStore *self, const char *id)
{
  g_return_val_if_fail (BOARDS_IS_HOMEWORK_STORE (self) && id != NULL, NULL);

  for (guint i = 0; i < self->sets->len; i++)
    if (g_str_equal (boards_homework_get_id (self->sets->pdata[i]), id))
      return self->sets->pdata[i];

  return NULL;
}

void
boards_homework_store_add (BoardsHomeworkStore *self, BoardsHomework *homework)
{
  BoardsHomework *stored = boards_homework_store_find (self, boards_homework_get_id (homework));

  if (self->waiting != NULL)
    g_ptr_array_add (self->waiting, g_object_ref (homework));
  else if (stored == NULL)
    {
      keep (self, homework);
      save (self, homework);
    }
  else if (stored != homework && boards_homework_get_author (stored) == NULL)
    boards_homework_assign (stored, homework);
}

void
boards_homework_store_remove (BoardsHomeworkStore *self, BoardsHomework *homework)
{
  g_autoptr (BoardsHomework) stored = NULL;

  g_set_object (&stored, boards_homework_store_find (self, boards_homework_get_id (homework)));
  if (stored == NULL)
    return;

  g_signal_handlers_disconnect_by_func (stored, save, self);
  g_ptr_array_remove (self->sets, stored);
  write_file (self, stored, NULL);
}

void
boards_homework_store_flush (BoardsHomeworkStore *self)
{
  g_return_if_fail (BOARDS_IS_HOMEWORK_STORE (self));
  boards_store_flush (self->files);
}
