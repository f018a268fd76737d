/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-session.h"

const BoardsTournamentState *
boards_session_get_tournament_state (BoardsOnlineSession *session)
{
  return boards_online_tournament_get_state (boards_online_session_get_tournament (session));
}

const BoardsTournament *
boards_session_get_tournament_data (BoardsOnlineSession *session)
{
  const BoardsTournamentState *state = boards_session_get_tournament_state (session);

  return state != NULL ? state->tournament : NULL;
}

const BoardsLiveBoard *
boards_session_find_live_board (BoardsOnlineSession *session, guint board)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  const GArray *boards =
      boards_online_tournament_get_boards (boards_online_session_get_tournament (session));

  for (guint i = 0; tournament != NULL && i < boards->len; i++)
    {
      const BoardsLiveBoard *live = &g_array_index (boards, BoardsLiveBoard, i);

      if (live->round + 1 == tournament->rounds->len && live->board == board)
        return live;
    }

  return NULL;
}

guint
boards_session_get_own_entrant (BoardsOnlineSession *session)
{
  return boards_online_tournament_get_own_entrant (boards_online_session_get_tournament (session));
}

gboolean
boards_session_is_organizer (BoardsOnlineSession *session)
{
  return boards_client_is_organizer (boards_online_session_get_client (session));
}

void
boards_session_watch_board (BoardsOnlineSession *session, guint board)
{
  BoardsClient *client = boards_online_session_get_client (session);
  BoardsRequest request = { BOARDS_REQUEST_WATCH };

  g_strlcpy (request.room, boards_session_find_live_board (session, board)->room,
             sizeof request.room);
  if (boards_client_get_room (client) != NULL)
    boards_online_session_leave_room (session);
  if (!boards_client_is_engaged (client))
    boards_client_enter (client, &request);
}
