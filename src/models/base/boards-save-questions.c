/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-save-questions.h"

#include <glib/gi18n.h>

#include "boards-loader.h"
#include "boards-wording.h"

typedef struct
{
  GFile *own;
  gboolean can_add;

  GFile *file;
  gboolean add;
} Target;

static void
target_free (gpointer data)
{
  Target *target = data;

  g_clear_object (&target->own);
  g_clear_object (&target->file);
  g_free (target);
}

static void
on_drop_answered (gpointer task, BoardsAnswer answer)
{
  Target *target = g_task_get_task_data (task);

  target->add = target->can_add && answer == BOARDS_ANSWER_ACCEPT;
  g_task_return_boolean (task, answer != BOARDS_ANSWER_DECLINE);
}

static void
ask_about_dropping (GTask *task, guint count)
{
  const Target *target = g_task_get_task_data (task);
  g_autofree char *name = boards_name_file (target->file);
  /* Translators: %s is the name of a file. */
  g_autofree char *body =
      g_strdup_printf (ngettext ("“%s” has %u game, which would be lost.",
                                 "“%s” has %u games, which would be lost.", count),
                       name, count);
  const BoardsAlert alert = {
    .heading = _ ("Replace the Whole File?"),
    .body = body,
    .decline = _ ("_Cancel"),
    .discard = _ ("_Replace"),
    .accept = target->can_add ? _ ("_Add to File") : NULL,
  };

  boards_navigator_ask_for (g_task_get_source_object (task), task, &alert, on_drop_answered);
}

static void
on_counted (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  guint count = boards_count_games_finish (G_FILE (file), result);

  if (count > 0)
    ask_about_dropping (task, count);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_chosen (gpointer task, GFile *file)
{
  Target *target = g_task_get_task_data (task);

  g_set_object (&target->file, file);
  if (file == NULL || (target->own != NULL && g_file_equal (file, target->own)))
    g_task_return_boolean (task, file != NULL);
  else
    boards_count_games_async (file, NULL, on_counted, g_object_ref (task));
}

void
boards_choose_target_async (BoardsNavigator *navigator,
                            const char *name,
                            GFile *own,
                            gboolean can_add,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Target *target;

  g_return_if_fail (BOARDS_IS_NAVIGATOR (navigator) && name != NULL);

  target = g_new0 (Target, 1);
  target->can_add = can_add;
  g_set_object (&target->own, own);
  task = g_task_new (navigator, NULL, callback, user_data);
  g_task_set_task_data (task, target, target_free);
  boards_navigator_choose_file (navigator, task, name, on_chosen);
}

GFile *
boards_choose_target_finish (GAsyncResult *result, gboolean *add)
{
  Target *target = g_task_get_task_data (G_TASK (result));

  if (add != NULL)
    *add = target->add;
  return g_task_propagate_boolean (G_TASK (result), NULL) ? g_steal_pointer (&target->file) : NULL;
}

void
boards_ask_about_conflict (BoardsNavigator *navigator,
                           gpointer owner,
                           BoardsCollection *collection,
                           BoardsAlertFunc answer)
{
  /* Translators: %s is the name of a file. */
  g_autofree char *body = g_strdup_printf (_ ("“%s” was changed somewhere else. You can keep those "
                                              "changes as well as yours, or write over them."),
                                           boards_collection_get_name (collection));
  const BoardsAlert alert = {
    .heading = _ ("The File Has Changed"),
    .body = body,
    .decline = _ ("_Cancel"),
    .discard = _ ("_Overwrite"),
    .accept = _ ("_Keep Both"),
  };

  boards_navigator_ask_for (navigator, owner, &alert, answer);
}

BoardsConflict
boards_conflict_from_answer (BoardsAnswer answer)
{
  if (answer == BOARDS_ANSWER_DECLINE)
    return BOARDS_CONFLICT_FAIL;
  return answer == BOARDS_ANSWER_ACCEPT ? BOARDS_CONFLICT_MERGE : BOARDS_CONFLICT_OVERWRITE;
}
