/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-saver.h"

#include <glib/gi18n.h>

#include "boards-loader.h"
#include "boards-recent-files.h"
#include "boards-save-questions.h"
#include "boards-wording.h"
#include "boards-writer.h"

/* The data of a task. Each step below takes the task, and passes it on or ends it. */
typedef struct
{
  BoardsSaveKind kind; /* It follows the user's answers. */
  GPtrArray *records;
  BoardsFileLink *old_link; /* The games to replace, or NULL */
  BoardsFileLink *new_link; /* The records that are in the collection so far */
  GFile *file;
  BoardsConflict conflict;
  GApplication *held;
} Save;

static void put_next (GTask *task);

static void
save_free (gpointer data)
{
  Save *save = data;

  g_ptr_array_unref (save->records);
  g_clear_pointer (&save->old_link, boards_file_link_free);
  g_clear_pointer (&save->new_link, boards_file_link_free);
  g_clear_object (&save->file);
  g_clear_pointer (&save->held, g_application_release);
  g_free (save);
}

static void
give_up (GTask *task)
{
  g_task_return_pointer (task, NULL, NULL);
}

static void
fail (GTask *task, const GError *error)
{
  const Save *save = g_task_get_task_data (task);
  g_autofree char *name = boards_name_file (save->file);

  boards_navigator_show_save_error (g_task_get_source_object (task), name, error->message);
  give_up (task);
}

static char *
describe_success (const Save *save)
{
  g_autofree char *name = boards_name_file (save->file);

  if (save->kind == BOARDS_SAVE_BACK)
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (_ ("Saved in “%s”."), name);
  if (save->kind == BOARDS_SAVE_ADD)
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (_ ("Added to “%s”."), name);
  /* Translators: %s is the name of a file. */
  return g_strdup_printf (_ ("Saved as “%s”."), name);
}

static void
succeed (GTask *task)
{
  Save *save = g_task_get_task_data (task);
  g_autofree char *message = describe_success (save);

  boards_navigator_show_message (g_task_get_source_object (task), message);
  if (save->kind == BOARDS_SAVE_FLAT)
    {
      give_up (task);
      return;
    }

  boards_recent_files_add (save->file);
  g_task_return_pointer (task, g_steal_pointer (&save->new_link),
                         (GDestroyNotify) boards_file_link_free);
}

static void
on_file_replaced (GObject *collection, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Save *save = g_task_get_task_data (task);
  BoardsCollection *open =
      boards_navigator_find_collection (g_task_get_source_object (task), save->file);
  g_autoptr (GError) error = NULL;

  if (!boards_collection_finish (BOARDS_COLLECTION (collection), result, &error))
    {
      fail (task, error);
      return;
    }

  if (open != NULL)
    boards_collection_reload_async (open, NULL, NULL);
  succeed (task);
}

/* The rounds were gathered in memory, so that the file gets all of them or none. */
static void
replace_file (GTask *task)
{
  const Save *save = g_task_get_task_data (task);
  const BoardsFileLink *link = save->new_link;

  if (save->kind == BOARDS_SAVE_FLAT)
    boards_collection_export_async (link->collection, link->entries, save->file, TRUE,
                                    on_file_replaced, g_object_ref (task));
  else
    boards_collection_save_as_async (link->collection, save->file, on_file_replaced,
                                     g_object_ref (task));
}

static void
on_conflict_answered (gpointer task, BoardsAnswer answer)
{
  Save *save = g_task_get_task_data (task);

  save->conflict = boards_conflict_from_answer (answer);
  if (save->conflict == BOARDS_CONFLICT_FAIL)
    give_up (task);
  else
    put_next (task);
}

static void
on_put (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  BoardsCollection *collection = BOARDS_COLLECTION (source);
  const Save *save = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsFileEntry) entry = boards_collection_put_finish (collection, result, &error);

  if (entry != NULL)
    {
      boards_file_link_add (save->new_link, entry);
      put_next (task);
    }
  else if (g_error_matches (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_CHANGED))
    boards_ask_about_conflict (g_task_get_source_object (task), task, collection,
                               on_conflict_answered);
  else
    fail (task, error);
}

static void
put_next (GTask *task)
{
  const Save *save = g_task_get_task_data (task);
  BoardsCollection *collection = save->new_link->collection;
  guint round = save->new_link->entries->len;
  BoardsFileEntry *old =
      save->kind == BOARDS_SAVE_BACK ? boards_file_link_get_entry (save->old_link, round) : NULL;

  if (round == save->records->len && boards_collection_get_file (collection) == NULL)
    replace_file (task);
  else if (round == save->records->len)
    succeed (task);
  else if (old != NULL)
    boards_collection_replace_async (collection, old, save->records->pdata[round], save->conflict,
                                     on_put, g_object_ref (task));
  else
    boards_collection_add_async (collection, save->records->pdata[round], save->conflict, on_put,
                                 g_object_ref (task));
}

static void
put_all (GTask *task, BoardsCollection *collection)
{
  Save *save = g_task_get_task_data (task);

  /* Closing the window must not cut the write short. */
  save->held = g_application_get_default ();
  if (save->held != NULL)
    g_application_hold (save->held);

  /* Adding to what another program wrote loses nothing, and needs no question. */
  save->conflict = save->kind == BOARDS_SAVE_ADD ? BOARDS_CONFLICT_MERGE : BOARDS_CONFLICT_FAIL;
  save->new_link = boards_file_link_new (collection);
  put_next (task);
}

static void
on_replace_answered (gpointer task, BoardsAnswer answer)
{
  Save *save = g_task_get_task_data (task);

  if (answer == BOARDS_ANSWER_ACCEPT)
    save->kind = BOARDS_SAVE_ADD;
  if (answer == BOARDS_ANSWER_DECLINE)
    give_up (task);
  else
    put_all (task, save->old_link->collection);
}

static void
save_back (GTask *task)
{
  BoardsNavigator *navigator = g_task_get_source_object (task);
  Save *save = g_task_get_task_data (task);
  const BoardsFileLink *link = save->old_link;
  const BoardsAlert fault = {
    .heading = _ ("Replace the Whole Game?"),
    .body = _ ("This game could be read only up to a fault. If you replace the game in the file, "
               "the rest of its text will be lost."),
    .decline = _ ("_Cancel"),
    .discard = _ ("_Replace"),
    .accept = _ ("_Keep Both"),
  };

  save->kind = boards_file_link_get_entry (link, 0) != NULL ? BOARDS_SAVE_BACK : BOARDS_SAVE_ADD;
  g_set_object (&save->file, boards_file_link_get_file (link));
  if (boards_file_link_is_stale (link))
    boards_ask_about_conflict (navigator, task, link->collection, on_replace_answered);
  else if (boards_file_link_is_faulty (link))
    boards_navigator_ask_for (navigator, task, &fault, on_replace_answered);
  else
    put_all (task, link->collection);
}

static void
on_loaded (GObject *loader, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsCollection) collection =
      boards_loader_load_finish (BOARDS_LOADER (loader), result, &error);

  if (collection != NULL)
    put_all (task, collection);
  else
    fail (task, error);
}

static void
add_to_file (gpointer task, GFile *file)
{
  Save *save = g_task_get_task_data (task);
  g_autoptr (BoardsLoader) loader = NULL;
  BoardsCollection *open;

  if (file == NULL)
    {
      give_up (task);
      return;
    }

  save->kind = BOARDS_SAVE_ADD;
  g_set_object (&save->file, file);
  open = boards_navigator_find_collection (g_task_get_source_object (task), file);
  if (open != NULL)
    {
      put_all (task, open);
      return;
    }

  loader = boards_loader_new_for_file (file, NULL);
  boards_loader_load_async (loader, NULL, on_loaded, g_object_ref (task));
}

/* A flat copy is another text, so it may not pass for the game in its own file. */
static GFile *
get_own_file (const Save *save)
{
  return save->kind != BOARDS_SAVE_FLAT ? boards_file_link_get_file (save->old_link) : NULL;
}

static void
on_target_chosen (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Save *save = g_task_get_task_data (task);
  g_autoptr (BoardsCollection) collection = boards_collection_new (NULL);
  gboolean add;

  save->file = boards_choose_target_finish (result, &add);
  if (save->file == NULL)
    give_up (task);
  else if (add)
    add_to_file (task, save->file);
  else if (get_own_file (save) != NULL && g_file_equal (save->file, get_own_file (save)))
    save_back (task);
  else
    put_all (task, collection);
}

static void
save_as (GTask *task)
{
  Save *save = g_task_get_task_data (task);
  g_autofree char *name = boards_suggest_file_name (save->records->pdata[0]);

  if (save->kind == BOARDS_SAVE_BACK)
    save->kind = BOARDS_SAVE_AS;
  boards_choose_target_async (g_task_get_source_object (task), name, get_own_file (save),
                              save->kind == BOARDS_SAVE_AS, on_target_chosen, g_object_ref (task));
}

void
boards_save_async (BoardsNavigator *navigator,
                   BoardsSaveKind kind,
                   GPtrArray *records,
                   const BoardsFileLink *link,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Save *save;

  g_return_if_fail (BOARDS_IS_NAVIGATOR (navigator) && records != NULL && records->len > 0);

  save = g_new0 (Save, 1);
  save->kind = kind;
  save->records = g_ptr_array_ref (records);
  save->old_link = link != NULL ? boards_file_link_copy (link) : NULL;
  task = g_task_new (navigator, NULL, callback, user_data);
  g_task_set_task_data (task, save, save_free);

  if (kind == BOARDS_SAVE_ADD)
    boards_navigator_choose_file (navigator, task, NULL, add_to_file);
  else if (kind == BOARDS_SAVE_BACK && boards_file_link_get_file (link) != NULL)
    save_back (task);
  else
    save_as (task);
}

BoardsFileLink *
boards_save_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
