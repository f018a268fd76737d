/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online.h"

#include "boards-connect-view.h"
#include "boards-lobby-view.h"

void
boards_online_open (BoardsWindow *window)
{
  BoardsPage *page = boards_window_find_page (window, BOARDS_TYPE_LOBBY_VIEW);

  if (page != NULL)
    boards_lobby_view_present (BOARDS_LOBBY_VIEW (page));
  else if ((page = boards_window_find_page (window, BOARDS_TYPE_CONNECT_VIEW)) != NULL)
    boards_window_return_to (window, page);
  else if (!boards_online_resume (window, NULL))
    boards_window_push (window, boards_connect_view_new ());
}

gboolean
boards_online_resume (BoardsWindow *window, BoardsRules *rules)
{
  g_autoptr (BoardsTicket) ticket = NULL;
  g_autoptr (BoardsVisit) visit = NULL;
  g_autoptr (GError) error = NULL;

  if (boards_window_find_page (window, BOARDS_TYPE_LOBBY_VIEW) != NULL)
    return FALSE;

  ticket = boards_ticket_load ();
  if (ticket == NULL || (rules != NULL && ticket->rules != rules))
    return FALSE;

  visit = boards_visit_new (ticket, boards_window_get_autosave (window), &error);
  if (visit == NULL)
    {
      boards_window_notify (window, error->message);
      boards_ticket_delete ();
      return FALSE;
    }

  return boards_window_push (window, boards_lobby_view_new (window, visit));
}
