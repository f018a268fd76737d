/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-loader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-limits.h"
#include "boards-progress.h"
#include "boards-text-file.h"

#define PROGRESS_STEPS 100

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

static guint64
count_steps (const BoardsReader *reader)
{
  return (guint64) (reader->place.at - reader->input->text) * PROGRESS_STEPS /
         reader->input->length;
}

static GListStore *
list_games (GTask *task, BoardsDecodedText *input, GError **error)
{
  g_autoptr (GListStore) entries = g_list_store_new (BOARDS_TYPE_FILE_ENTRY);
  BoardsReader reader;

  if (!boards_reader_init (&reader, input, error))
    return NULL;

  for (guint number = 1;
       !g_cancellable_set_error_if_cancelled (g_task_get_cancellable (task), error); number++)
    {
      BoardsReader before = reader;
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);
      g_autoptr (BoardsFileEntry) entry = NULL;

      if (game == NULL)
        return g_steal_pointer (&entries);

      if (number > BOARDS_MAX_LISTED_GAMES)
        {
          g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                       /* Translators: %u is a large number. */
                       _ ("This file has too many games. The limit is %u."),
                       BOARDS_MAX_LISTED_GAMES);
          break;
        }

      entry = boards_file_entry_new (&before, game, number);
      g_list_store_append (entries, entry);
      if (count_steps (&reader) != count_steps (&before))
        boards_progress_report ((double) count_steps (&reader) / PROGRESS_STEPS, task);
    }

  return NULL;
}

static void
load (GTask *task, gpointer object, gpointer data, GCancellable *cancellable)
{
  BoardsLoader *self = object;
  GError *error = NULL;
  g_autoptr (BoardsDecodedText) input =
      self->file != NULL
          ? boards_text_file_read (self->file, self->encoding, cancellable, &error)
          : boards_decoded_text_new (self->text, strlen (self->text), "UTF-8", &error);
  GListStore *entries = input != NULL ? list_games (task, input, &error) : NULL;

  if (entries != NULL)
    g_task_return_pointer (task, entries, g_object_unref);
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

GListModel *
boards_loader_load_finish (BoardsLoader *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
