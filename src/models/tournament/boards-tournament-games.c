/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-games.h"

#include <glib/gi18n.h>

#include "boards-tournament-commands.h"

const BoardsPairing *
boards_tournament_games_get_pairing (BoardsTournamentModel *page, guint board)
{
  const BoardsTournamentRound *games;
  guint round;

  if (!boards_tournament_model_get_round (page, &round))
    return NULL;

  games = boards_tournament_get_round (
      boards_session_get_tournament_data (boards_tournament_model_get_session (page)), round);
  return board < games->pairings->len ? boards_tournament_round_get_pairing (games, board) : NULL;
}

gboolean
boards_tournament_games_can_watch (BoardsTournamentModel *page, guint board)
{
  BoardsOnlineSession *session = boards_tournament_model_get_session (page);
  const BoardsLiveBoard *live = boards_session_find_live_board (session, board);
  guint round;

  return boards_tournament_model_get_round (page, &round) && live != NULL && live->round == round &&
         live->room[0] != '\0' && !boards_online_session_is_playing (session);
}

void
boards_tournament_games_watch (BoardsTournamentModel *page, guint board)
{
  if (boards_tournament_games_can_watch (page, board))
    boards_session_watch_board (boards_tournament_model_get_session (page), board);
  else
    boards_page_model_show_message (page, _ ("That game cannot be watched now."), NULL);
}

gboolean
boards_tournament_games_set_result (BoardsTournamentModel *page,
                                    guint board,
                                    BoardsResult result,
                                    gboolean forfeit)
{
  BoardsOnlineSession *session = boards_tournament_model_get_session (page);
  guint round;

  if (!boards_session_is_organizer (session) || !boards_tournament_model_get_round (page, &round) ||
      boards_tournament_games_get_pairing (page, board) == NULL)
    return FALSE;

  boards_tournament_command_set_result (boards_page_model_get_navigator (page), session, round,
                                        board, result, forfeit);
  return TRUE;
}

gboolean
boards_tournament_games_find_awaited (BoardsTournamentModel *page, guint *board)
{
  BoardsOnlineSession *session = boards_tournament_model_get_session (page);
  const BoardsPairing *pairing;

  if (!boards_session_is_organizer (session))
    return FALSE;

  for (guint i = 0; (pairing = boards_tournament_games_get_pairing (page, i)) != NULL; i++)
    if (pairing->result == BOARDS_RESULT_NONE &&
        boards_tournament_is_wooden_game (boards_session_get_tournament_data (session), pairing))
      {
        *board = i;
        return TRUE;
      }

  return FALSE;
}
