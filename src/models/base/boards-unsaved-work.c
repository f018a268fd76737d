/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-unsaved-work.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *pages; /* Those that are still to be asked about, the present one last */
  GPtrArray *discarded;
} Leaving;

static void ask_next (GTask *task);

static void
leaving_free (gpointer data)
{
  Leaving *leaving = data;

  g_ptr_array_unref (leaving->pages);
  g_ptr_array_unref (leaving->discarded);
  g_free (leaving);
}

static BoardsPageModel *
get_present_page (const Leaving *leaving)
{
  return leaving->pages->len > 0 ? leaving->pages->pdata[leaving->pages->len - 1] : NULL;
}

static void
on_saved (GObject *page, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    ask_next (task);
  else
    g_task_return_boolean (task, FALSE);
}

static void
on_answered (gpointer task, BoardsAnswer answer)
{
  const Leaving *leaving = g_task_get_task_data (task);
  BoardsPageModel *page = get_present_page (leaving);

  switch (answer)
    {
    case BOARDS_ANSWER_DECLINE:
      g_task_return_boolean (task, FALSE);
      break;
    case BOARDS_ANSWER_ACCEPT:
      BOARDS_PAGE_MODEL_GET_CLASS (page)->save_work (page, on_saved, g_object_ref (task));
      break;
    case BOARDS_ANSWER_DISCARD:
      g_ptr_array_add (leaving->discarded,
                       g_ptr_array_steal_index (leaving->pages, leaving->pages->len - 1));
      ask_next (task);
      break;
    }
}

static void
ask (GTask *task, BoardsPageModel *page)
{
  g_autofree char *title = BOARDS_PAGE_MODEL_GET_CLASS (page)->dup_title (page);
  /* Translators: %s is the name of a game, such as “Ana – Ion”. */
  g_autofree char *body = g_strdup_printf (_ ("“%s” has changes that are not saved."), title);
  const BoardsAlert alert = {
    .heading = _ ("Save the Changes?"),
    .body = body,
    .decline = _ ("_Cancel"),
    /* Translators: this throws the changes away. It must not read as “Cancel”. */
    .discard = _ ("_Discard"),
    .accept = _ ("_Save"),
  };

  boards_navigator_ask_for (g_task_get_source_object (task), task, &alert, on_answered);
}

/* A page that was edited while it was being saved is asked about again. */
static void
ask_next (GTask *task)
{
  const Leaving *leaving = g_task_get_task_data (task);
  BoardsPageModel *page;

  while ((page = get_present_page (leaving)) != NULL && !boards_page_model_has_unsaved_work (page))
    g_ptr_array_remove (leaving->pages, page);

  if (page != NULL)
    {
      ask (task, page);
      return;
    }

  for (guint i = 0; i < leaving->discarded->len; i++)
    {
      page = leaving->discarded->pdata[i];
      BOARDS_PAGE_MODEL_GET_CLASS (page)->discard_work (page);
    }
  g_task_return_boolean (task, TRUE);
}

void
boards_confirm_leaving_async (BoardsNavigator *navigator,
                              BoardsPageModel *page,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = NULL;
  Leaving *leaving;

  g_return_if_fail (BOARDS_IS_NAVIGATOR (navigator));

  leaving = g_new (Leaving, 1);
  leaving->discarded = g_ptr_array_new_with_free_func (g_object_unref);
  leaving->pages = page != NULL ? g_ptr_array_new_with_free_func (g_object_unref)
                                : boards_navigator_list_pages (navigator);
  if (page != NULL)
    g_ptr_array_add (leaving->pages, g_object_ref (page));

  task = g_task_new (navigator, NULL, callback, user_data);
  g_task_set_task_data (task, leaving, leaving_free);
  ask_next (task);
}

gboolean
boards_confirm_leaving_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}
