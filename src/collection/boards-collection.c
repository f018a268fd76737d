/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-collection-private.h"

#include "boards-collection-job.h"
#include "boards-file-entry-private.h"
#include "boards-text.h"

struct _BoardsCollection
{
  GObject parent_instance;

  GFile *file;
  char *name;
  BoardsContents *contents;
  GQueue requests;  /* Of GTask, whose data is a BoardsCollectionJob. The first is running. */
  GQueue deletions; /* Of BoardsDeletion, the latest first */
};

enum
{
  PROP_FILE = 1,
  PROP_NAME,
  PROP_N_ITEMS,
  PROP_BUSY,
  PROP_CAN_RESTORE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void list_model_iface_init (GListModelInterface *iface);
static void run_first_request (BoardsCollection *self);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsCollection,
                               boards_collection,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_iface_init))

G_DEFINE_QUARK (boards_collection_error, boards_collection_error)

static GType
get_item_type (GListModel *list)
{
  return BOARDS_TYPE_FILE_ENTRY;
}

static guint
get_n_items (GListModel *list)
{
  return BOARDS_COLLECTION (list)->contents->rows->len;
}

static BoardsFileEntry *
get_entry (const BoardsContents *contents, guint index)
{
  return boards_contents_get_row (contents, index)->entry;
}

static gpointer
get_item (GListModel *list, guint index)
{
  const BoardsContents *contents = BOARDS_COLLECTION (list)->contents;

  return index < contents->rows->len ? g_object_ref (get_entry (contents, index)) : NULL;
}

static void
list_model_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
boards_collection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BoardsCollection *self = BOARDS_COLLECTION (object);

  if (id == PROP_FILE)
    g_value_set_object (value, self->file);
  else if (id == PROP_NAME)
    g_value_set_string (value, self->name);
  else if (id == PROP_N_ITEMS)
    g_value_set_uint (value, self->contents->rows->len);
  else if (id == PROP_BUSY)
    g_value_set_boolean (value, boards_collection_is_busy (self));
  else if (id == PROP_CAN_RESTORE)
    g_value_set_boolean (value, boards_collection_can_restore (self));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_collection_finalize (GObject *object)
{
  BoardsCollection *self = BOARDS_COLLECTION (object);

  g_queue_clear_full (&self->deletions, (GDestroyNotify) boards_deletion_free);
  boards_contents_unref (self->contents);
  g_clear_object (&self->file);
  g_free (self->name);

  G_OBJECT_CLASS (boards_collection_parent_class)->finalize (object);
}

static void
boards_collection_class_init (BoardsCollectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = boards_collection_get_property;
  object_class->finalize = boards_collection_finalize;

  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, flags);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, flags);
  properties[PROP_N_ITEMS] = g_param_spec_uint ("n-items", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_RESTORE] = g_param_spec_boolean ("can-restore", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
boards_collection_init (BoardsCollection *self)
{
}

static void
notify (BoardsCollection *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
set_file (BoardsCollection *self, GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = base != NULL ? g_filename_display_name (base) : g_file_get_uri (file);

  g_set_object (&self->file, file);
  g_free (self->name);
  self->name = boards_text_make_printable (name);
  notify (self, PROP_FILE);
  notify (self, PROP_NAME);
}

BoardsCollection *
boards_collection_new_for_contents (GFile *file, BoardsContents *contents)
{
  BoardsCollection *self = g_object_new (BOARDS_TYPE_COLLECTION, NULL);

  self->contents = boards_contents_ref (contents);
  if (file != NULL)
    set_file (self, file);

  return self;
}

BoardsCollection *
boards_collection_new (GFile *file)
{
  g_autoptr (BoardsContents) empty = NULL;

  g_return_val_if_fail (file == NULL || G_IS_FILE (file), NULL);

  empty = boards_contents_new (boards_file_text_new_take (g_string_new (NULL), NULL, NULL));
  return boards_collection_new_for_contents (file, empty);
}

BoardsContents *
boards_collection_get_contents (BoardsCollection *self)
{
  return self->contents;
}

GFile *
boards_collection_get_file (BoardsCollection *self)
{
  g_return_val_if_fail (BOARDS_IS_COLLECTION (self), NULL);

  return self->file;
}

const char *
boards_collection_get_name (BoardsCollection *self)
{
  g_return_val_if_fail (BOARDS_IS_COLLECTION (self), NULL);

  return self->name;
}

gboolean
boards_collection_is_busy (BoardsCollection *self)
{
  g_return_val_if_fail (BOARDS_IS_COLLECTION (self), FALSE);

  return self->requests.length > 0;
}

gboolean
boards_collection_can_restore (BoardsCollection *self)
{
  g_return_val_if_fail (BOARDS_IS_COLLECTION (self), FALSE);

  return self->deletions.length > 0;
}

BoardsFileEntry *
boards_collection_get_neighbor (BoardsCollection *self, BoardsFileEntry *entry, int offset)
{
  gint64 n_games;
  gint64 index;

  g_return_val_if_fail (BOARDS_IS_COLLECTION (self) && BOARDS_IS_FILE_ENTRY (entry), NULL);

  n_games = self->contents->rows->len;
  index = boards_contents_find (self->contents, entry);
  return index < n_games && index + offset >= 0 && index + offset < n_games
             ? get_entry (self->contents, index + offset)
             : NULL;
}

/* Taking a job's results */

static void
emit_difference (BoardsCollection *self, const BoardsContents *old, const BoardsContents *new)
{
  guint n_old = old->rows->len;
  guint n_new = new->rows->len;
  guint first = 0;

  while (first < MIN (n_old, n_new) && get_entry (old, first) == get_entry (new, first))
    first++;
  for (; first < MIN (n_old, n_new) && get_entry (old, n_old - 1) == get_entry (new, n_new - 1);
       n_new--)
    n_old--;

  if (n_old > first || n_new > first)
    g_list_model_items_changed (G_LIST_MODEL (self), first, n_old - first, n_new - first);
  if (n_old != n_new)
    notify (self, PROP_N_ITEMS);
}

static void
set_contents (BoardsCollection *self, BoardsContents *contents)
{
  g_autoptr (BoardsContents) old = self->contents;

  self->contents = boards_contents_ref (contents);
  boards_contents_hand_over (old, contents);
  emit_difference (self, old, contents);

  for (guint i = 0; i < old->rows->len; i++)
    boards_file_entry_notify_number (get_entry (old, i));
  for (guint i = 0; i < contents->rows->len; i++)
    boards_file_entry_notify_number (get_entry (contents, i));
}

/* The entries read from their own text from now on, so that the file's can be freed. */
static void
keep_deletion (BoardsCollection *self, BoardsDeletion *deletion)
{
  for (guint i = 0; i < deletion->games->len; i++)
    {
      const BoardsDeletedGame *game = &g_array_index (deletion->games, BoardsDeletedGame, i);

      boards_file_entry_move (game->entry, game->text, (BoardsPlace){ game->text->text, 1, 1 });
    }

  g_queue_push_head (&self->deletions, deletion);
}

static void
take_results (BoardsCollection *self, BoardsCollectionJob *job)
{
  gboolean could_restore = boards_collection_can_restore (self);

  if (job->deletion != NULL)
    keep_deletion (self, g_steal_pointer (&job->deletion));
  if (job->kind == BOARDS_JOB_RESTORE && job->to_restore != NULL)
    boards_deletion_free (g_queue_pop_head (&self->deletions));
  if (job->kind == BOARDS_JOB_SAVE_AS)
    set_file (self, job->target);
  if (job->contents != NULL)
    set_contents (self, job->contents);

  if (could_restore != boards_collection_can_restore (self))
    notify (self, PROP_CAN_RESTORE);
}

/* Requests */

static void
on_job_run (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsCollection) self = data;
  g_autoptr (GTask) request = NULL;
  BoardsCollectionJob *job = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;
  gboolean done = g_task_propagate_boolean (G_TASK (result), &error);

  if (done && job->conflict == BOARDS_CONFLICT_MERGE)
    {
      if (job->contents != NULL)
        set_contents (self, job->contents);
      job->conflict = BOARDS_CONFLICT_FAIL;
      run_first_request (self);
      return;
    }

  if (done)
    take_results (self, job);

  request = g_queue_pop_head (&self->requests);
  if (self->requests.length > 0)
    run_first_request (self);
  else
    notify (self, PROP_BUSY);

  if (!done)
    g_task_return_error (request, error);
  else if (job->kind == BOARDS_JOB_PUT)
    g_task_return_pointer (request, g_object_ref (get_entry (job->contents, job->index)),
                           g_object_unref);
  else
    g_task_return_pointer (request, NULL, NULL);
}

static void
run_job (GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  GError *error = NULL;

  if (boards_collection_job_run (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The worker's task has no source object, so that the collection is never freed in that thread. */
static void
run_first_request (BoardsCollection *self)
{
  BoardsCollectionJob *job = g_task_get_task_data (g_queue_peek_head (&self->requests));
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_job_run, g_object_ref (self));

  boards_collection_job_prepare (job, self->file, self->contents,
                                 g_queue_peek_head (&self->deletions));
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
add_request (BoardsCollection *self,
             BoardsCollectionJob *job,
             GAsyncReadyCallback callback,
             gpointer user_data)
{
  GTask *request = g_task_new (self, NULL, callback, user_data);

  g_task_set_task_data (request, job, (GDestroyNotify) boards_collection_job_free);
  g_queue_push_tail (&self->requests, request);
  if (self->requests.length > 1)
    return;

  run_first_request (self);
  notify (self, PROP_BUSY);
}

void
boards_collection_add_async (BoardsCollection *self,
                             const BoardsRecord *record,
                             BoardsConflict conflict,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  boards_collection_replace_async (self, NULL, record, conflict, callback, user_data);
}

void
boards_collection_replace_async (BoardsCollection *self,
                                 BoardsFileEntry *entry,
                                 const BoardsRecord *record,
                                 BoardsConflict conflict,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  BoardsCollectionJob *job;

  g_return_if_fail (BOARDS_IS_COLLECTION (self) && record != NULL);

  job = boards_collection_job_new (BOARDS_JOB_PUT, NULL, conflict);
  job->record = boards_record_copy (record);
  if (entry != NULL)
    g_ptr_array_add (job->entries, g_object_ref (entry));
  add_request (self, job, callback, user_data);
}

BoardsFileEntry *
boards_collection_put_finish (BoardsCollection *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

void
boards_collection_append_async (BoardsCollection *self,
                                const GPtrArray *entries,
                                BoardsConflict conflict,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_COLLECTION (self) && entries != NULL);

  add_request (self, boards_collection_job_new (BOARDS_JOB_APPEND, entries, conflict), callback,
               user_data);
}

void
boards_collection_delete_async (BoardsCollection *self,
                                const GPtrArray *entries,
                                BoardsConflict conflict,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_COLLECTION (self) && entries != NULL);

  add_request (self, boards_collection_job_new (BOARDS_JOB_DELETE, entries, conflict), callback,
               user_data);
}

void
boards_collection_restore_async (BoardsCollection *self,
                                 BoardsConflict conflict,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_COLLECTION (self));

  add_request (self, boards_collection_job_new (BOARDS_JOB_RESTORE, NULL, conflict), callback,
               user_data);
}

void
boards_collection_reload_async (BoardsCollection *self,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_return_if_fail (BOARDS_IS_COLLECTION (self));

  add_request (self, boards_collection_job_new (BOARDS_JOB_RELOAD, NULL, BOARDS_CONFLICT_FAIL),
               callback, user_data);
}

void
boards_collection_save_as_async (BoardsCollection *self,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data)
{
  BoardsCollectionJob *job;

  g_return_if_fail (BOARDS_IS_COLLECTION (self) && G_IS_FILE (file));

  job = boards_collection_job_new (BOARDS_JOB_SAVE_AS, NULL, BOARDS_CONFLICT_OVERWRITE);
  job->target = g_object_ref (file);
  add_request (self, job, callback, user_data);
}

void
boards_collection_export_async (BoardsCollection *self,
                                const GPtrArray *entries,
                                GFile *file,
                                gboolean flat,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  BoardsCollectionJob *job;

  g_return_if_fail (BOARDS_IS_COLLECTION (self) && entries != NULL && G_IS_FILE (file));

  job = boards_collection_job_new (BOARDS_JOB_EXPORT, entries, BOARDS_CONFLICT_OVERWRITE);
  job->target = g_object_ref (file);
  job->flat = flat;
  add_request (self, job, callback, user_data);
}

gboolean
boards_collection_finish (BoardsCollection *self, GAsyncResult *result, GError **error)
{
  gboolean failed;
  GObject *entry;

  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  failed = g_task_had_error (G_TASK (result));
  entry = g_task_propagate_pointer (G_TASK (result), error);
  g_clear_object (&entry);
  return !failed;
}
