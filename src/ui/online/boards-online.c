/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online.h"

#include "boards-connect-page.h"
#include "boards-lobby-page.h"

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
  g_autoptr (GError) error = NULL;

  if (boards_window_find_page (window, BOARDS_TYPE_LOBBY_PAGE) != NULL)
    return FALSE;

  ticket = boards_saved_session_load ();
  if (ticket == NULL || (rules != NULL && ticket->rules != rules))
    return FALSE;

  visit = boards_online_session_new (ticket, boards_window_get_autosave (window), &error);
  if (visit == NULL)
    {
      boards_window_notify (window, error->message);
      boards_saved_session_delete ();
      return FALSE;
    }

  return boards_window_push (window, boards_lobby_page_new (window, visit));
}
