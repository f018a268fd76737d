/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-loader.h"

#include "boards-collection-private.h"
#include "boards-text-file.h"

struct _BoardsLoader
{
  GObject parent_instance;

  GFile *file; /* One of these two is NULL */
  char *text;
  char *encoding;
  double progress;
};

enum
{
  PROP_PROGRESS = 1,
};

G_DEFINE_FINAL_TYPE (BoardsLoader, boards_loader, G_TYPE_OBJECT)

static GParamSpec *progress_property;

static void
boards_loader_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROGRESS)
    g_value_set_double (value, boards_loader_get_progress (BOARDS_LOADER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
boards_loader_finalize (GObject *object)
{
  BoardsLoader *self = BOARDS_LOADER (object);

  g_clear_object (&self->file);
  g_free (self->text);
  g_free (self->encoding);

  G_OBJECT_CLASS (boards_loader_parent_class)->finalize (object);
}

static void
boards_loader_class_init (BoardsLoaderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = boards_loader_get_property;
  object_class->finalize = boards_loader_finalize;

  progress_property =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0,
                           G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_PROGRESS, progress_property);
}

static void
boards_loader_init (BoardsLoader *self)
{
}

BoardsLoader *
boards_loader_new_for_file (GFile *file, const char *encoding)
{
  BoardsLoader *self = g_object_new (BOARDS_TYPE_LOADER, NULL);

  self->file = g_object_ref (file);
  self->encoding = g_strdup (encoding);
  return self;
}

BoardsLoader *
boards_loader_new_for_text (const char *text)
{
  BoardsLoader *self = g_object_new (BOARDS_TYPE_LOADER, NULL);

  self->text = g_strdup (text);
  return self;
}

double
boards_loader_get_progress (BoardsLoader *self)
{
  return self->progress;
}

static void
on_progress (double fraction, gpointer self)
{
  BOARDS_LOADER (self)->progress = fraction;
  g_object_notify_by_pspec (self, progress_property);
}

static void
load (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  BoardsLoader *self = object;
  GError *error = NULL;
  BoardsFileText *text =
      self->file != NULL ? boards_file_text_read (self->file, self->encoding, cancellable, &error)
                         : boards_file_text_new_take (g_string_new (self->text), "UTF-8", &error);
  g_autoptr (BoardsContents) contents = text != NULL ? boards_contents_new (text) : NULL;

  if (contents != NULL &&
      boards_contents_read_all (contents, cancellable, boards_progress_report, task, &error))
    g_task_return_pointer (task, boards_collection_new_for_contents (self->file, contents),
                           g_object_unref);
  else
    g_task_return_error (task, error);
}

void
boards_loader_load_async (BoardsLoader *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);

  g_task_set_source_tag (task, boards_loader_load_async);
  boards_progress_connect (task, on_progress, self);
  /* A file on a network may keep the worker waiting, and the user should not wait with it. */
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load);
}

BoardsCollection *
boards_loader_load_finish (BoardsLoader *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
count_games (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autoptr (BoardsDecodedText) input = NULL;
  BoardsReader reader;
  guint n_games = 0;

  /* Reading a pipe could wait for ever. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_REGULAR)
    input = boards_text_file_read (file, NULL, cancellable, NULL);

  if (input != NULL && boards_reader_init (&reader, input, NULL))
    for (BoardsParsedGame *game;
         !g_cancellable_is_cancelled (cancellable) && (game = boards_reader_next (&reader)) != NULL;
         n_games++)
      boards_parsed_game_free (game);

  g_task_return_int (task, n_games);
}

void
boards_count_games_async (GFile *file,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (G_IS_FILE (file));

  task = g_task_new (file, cancellable, callback, user_data);
  g_task_set_source_tag (task, boards_count_games_async);
  g_task_run_in_thread (task, count_games);
}

guint
boards_count_games_finish (GFile *file, GAsyncResult *result)
{
  gssize n_games;

  g_return_val_if_fail (g_task_is_valid (result, file), 0);

  n_games = g_task_propagate_int (G_TASK (result), NULL);
  return MAX (n_games, 0);
}
