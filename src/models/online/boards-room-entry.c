/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-room-entry.h"

#include "boards-online-status.h"

void
boards_enter_room (BoardsNavigator *navigator,
                   BoardsOnlineSession *session,
                   const BoardsRequest *request)
{
  BoardsClient *client = boards_online_session_get_client (session);
  g_autofree char *trouble = boards_online_status_of_connection (client);

  if (trouble != NULL)
    {
      boards_navigator_show_message (navigator, trouble);
      return;
    }

  /* A room whose state has not arrived may be a match, and leaving that would resign it. */
  if (boards_client_get_room (client) != NULL)
    boards_online_session_leave_room (session);
  if (!boards_client_is_engaged (client))
    boards_client_enter (client, request);
}

void
boards_enter_listed_room (BoardsNavigator *navigator,
                          BoardsOnlineSession *session,
                          BoardsRequestKind kind,
                          const char *id)
{
  BoardsRequest request = { kind };

  g_strlcpy (request.room, id, sizeof request.room);
  boards_enter_room (navigator, session, &request);
}

BoardsRequest
boards_request_for_setup (BoardsRequestKind kind, const BoardsSetup *setup)
{
  return (BoardsRequest){ kind, .rules = setup->rules, .control = setup->time_control,
                          .opening = setup->opening };
}
