/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-homework-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* For each search. Unlike time, they give the same solutions on any computer. */
#define NODES 300000

typedef struct
{
  GPtrArray *games;
  char *title;
  GStrvBuilder *left_out;
} Import;

static const char *
find_tag (const BoardsParsedGame *game, const char *name)
{
  for (guint i = 0; i < game->tags->len; i++)
    if (g_str_equal (g_array_index (game->tags, BoardsTag, i).name, name))
      return g_array_index (game->tags, BoardsTag, i).value;

  return NULL;
}

gboolean
boards_is_handed_out (const BoardsParsedGame *game)
{
  return find_tag (game, BOARDS_TAG_HOMEWORK) != NULL ||
         find_tag (game, BOARDS_TAG_HOMEWORK_ID) != NULL;
}

static BoardsHomework *
begin_homework (const BoardsParsedGame *first, const char *other_title, const char *author)
{
  const char *id = find_tag (first, BOARDS_TAG_HOMEWORK_ID);
  const char *title = find_tag (first, BOARDS_TAG_HOMEWORK);

  return boards_homework_new (boards_homework_id_is_valid (id) ? id : NULL,
                              title != NULL ? title : other_title, author);
}

/* The message of a fault may quote the solution, so a pupil is told only where it is. */
static char *
describe_fault (const BoardsParsedGame *game)
{
  const BoardsDiagnostic *fault = &g_array_index (game->diagnostics, BoardsDiagnostic, 0);

  while (fault->kind != BOARDS_DIAGNOSTIC_FAULT)
    fault++;

  if (game->record == NULL || !boards_is_handed_out (game))
    return g_strdup (fault->message);

  /* Translators: %u is the number of a line in a file. */
  return g_strdup_printf (_ ("Its solution has a fault in line %u."), fault->line);
}

/* Returns why the game is left out, or NULL. */
static char *
add_game (BoardsHomework *homework, const BoardsParsedGame *game, const BoardsAppraiser *appraiser)
{
  g_autoptr (BoardsHomeworkItem) item = NULL;
  g_autoptr (GError) error = NULL;

  if (game->faulty)
    return describe_fault (game);
  if (boards_is_handed_out (game) && boards_record_is_blank (game->record))
    return NULL;

  item = boards_homework_item_new (game->record, appraiser, &error);
  if (item == NULL)
    return g_strdup (error->message);

  return boards_homework_insert (homework, G_MAXUINT, item)
             ? NULL
             : g_strdup (_ ("It repeats an earlier one."));
}

BoardsHomework *
boards_homework_read (const char *text, gboolean with_author)
{
  g_autoptr (BoardsDecodedText) input = boards_decoded_text_new (text, strlen (text), NULL, NULL);
  BoardsHomework *homework = NULL;
  BoardsReader reader;

  if (input == NULL || !boards_reader_init (&reader, input, NULL))
    return NULL;

  for (;;)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL || (homework == NULL && !boards_is_handed_out (game)))
        return homework;

      if (homework == NULL)
        homework =
            begin_homework (game, "", with_author ? find_tag (game, BOARDS_TAG_AUTHOR) : NULL);
      g_free (add_game (homework, game, NULL));
    }
}

static void
import_free (gpointer data)
{
  Import *import = data;

  g_ptr_array_unref (import->games);
  g_free (import->title);
  g_strv_builder_unref (import->left_out);
  g_free (import);
}

/* Each game has an engine of its own, so that its solution does not depend on the games before. */
static char *
import_game (BoardsHomework *homework, const BoardsParsedGame *game, GCancellable *cancellable)
{
  BoardsRules *rules = game->record != NULL ? game->record->rules : NULL;
  g_autoptr (BoardsEngine) engine = rules != NULL ? boards_rules_create_engine (rules) : NULL;

  return add_game (homework, game, &(BoardsAppraiser){ rules, engine, NODES, cancellable });
}

static void
import_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Import *import = data;
  BoardsHomework *homework = begin_homework (import->games->pdata[0], import->title, NULL);

  for (guint i = 0; i < import->games->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autofree char *reason = import_game (homework, import->games->pdata[i], cancellable);

      if (reason != NULL)
        {
          /* Translators: %u is the number of a game in a file, and %s why it is not a puzzle. */
          g_autofree char *line = g_strdup_printf (_ ("Number %u: %s"), i + 1, reason);

          g_strv_builder_add (import->left_out, line);
        }
      boards_progress_report ((i + 1.0) / import->games->len, task);
    }

  g_task_return_pointer (task, homework, g_object_unref);
}

void
boards_homework_import_async (GPtrArray *games,
                              const char *title,
                              BoardsProgressFunc progress,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Import *import;

  g_return_if_fail (games != NULL && games->len > 0 && title != NULL);

  import = g_new (Import, 1);
  *import = (Import){ games, g_strdup (title), g_strv_builder_new () };
  task = g_task_new (NULL, cancellable, callback, user_data);
  g_task_set_task_data (task, import, import_free);
  boards_progress_connect (task, progress, user_data);
  g_task_run_in_thread (task, import_in_thread);
}

BoardsHomework *
boards_homework_import_finish (GAsyncResult *result, GStrv *left_out, GError **error)
{
  const Import *import = g_task_get_task_data (G_TASK (result));

  *left_out = g_strv_builder_end (import->left_out);
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
import_item_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const BoardsRecord *game = data;
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (game->rules);
  GError *error = NULL;
  BoardsHomeworkItem *item = boards_homework_item_new (
      game, &(BoardsAppraiser){ game->rules, engine, NODES, cancellable }, &error);

  if (item != NULL)
    g_task_return_pointer (task, item, (GDestroyNotify) boards_homework_item_unref);
  else
    g_task_return_error (task, error);
}

void
boards_homework_item_import_async (const BoardsRecord *game,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, boards_record_copy (game), (GDestroyNotify) boards_record_free);
  g_task_run_in_thread (task, import_item_in_thread);
}

BoardsHomeworkItem *
boards_homework_item_import_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
