/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online.h"

#include "boards-connect-page.h"
#include "boards-lobby-page.h"

static void
set_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

BoardsOnlineSession *
boards_online_start_session (BoardsWindow *window, const BoardsSavedSession *saved, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;
  BoardsOnlineSession *session;

  boards_online_session_new_async (saved, boards_window_get_autosave (window), NULL, set_result,
                                   &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  session = boards_online_session_new_finish (result, error);
  if (session != NULL)
    g_signal_connect_object (session, "problem", G_CALLBACK (boards_window_notify), window,
                             G_CONNECT_SWAPPED);

  return session;
}

void
boards_online_open (BoardsWindow *window)
{
  BoardsPage *page = boards_window_find_page (window, BOARDS_TYPE_LOBBY_PAGE);

  if (page != NULL)
    boards_lobby_page_present (BOARDS_LOBBY_PAGE (page));
  else if ((page = boards_window_find_page (window, BOARDS_TYPE_CONNECT_PAGE)) != NULL)
    boards_window_return_to (window, page);
  else if (!boards_online_resume (window, NULL))
    boards_window_push (window, boards_connect_page_new ());
}

gboolean
boards_online_resume (BoardsWindow *window, BoardsRules *rules)
{
  g_autoptr (BoardsSavedSession) ticket = NULL;
  g_autoptr (BoardsOnlineSession) visit = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  if (boards_window_find_page (window, BOARDS_TYPE_LOBBY_PAGE) != NULL)
    return FALSE;

  boards_saved_session_load_async (boards_autosave_get_store (boards_window_get_autosave (window)),
                                   set_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  ticket = boards_saved_session_load_finish (result);
  if (ticket == NULL || (rules != NULL && ticket->rules != rules))
    return FALSE;

  visit = boards_online_start_session (window, ticket, &error);
  if (visit == NULL)
    {
      boards_window_notify (window, error->message);
      return FALSE;
    }

  return boards_window_push (window, boards_lobby_page_new (window, visit));
}
