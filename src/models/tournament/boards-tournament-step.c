/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-step.h"

#include <glib/gi18n.h>

#include "boards-online-status.h"
#include "boards-text.h"
#include "boards-tournament-commands.h"
#include "boards-tournament-entry.h"
#include "boards-tournament-setup-model.h"
#include "boards-tournament-text.h"

/* Whether what remains to do is to finish. */
static gboolean
is_played_out (const BoardsTournament *tournament)
{
  return tournament->rounds->len > 0 &&
         (boards_tournament_count_missing_results (tournament) > 0
              ? boards_tournament_count_rounds (tournament) == tournament->rounds->len
              : !boards_tournament_check_next_round (tournament, NULL));
}

char *
boards_tournament_step_dup_name (BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);

  if (!boards_session_is_organizer (session))
    return tournament->finished ? NULL
                                : g_strdup (boards_tournament_entry_can_enter (session)
                                                ? C_ ("tournament", "Enter")
                                                : C_ ("tournament", "Withdraw"));
  if (boards_online_session_is_playing (session))
    return g_strdup (_ ("Back to Your Game"));
  if (tournament->finished)
    return g_strdup (_ ("New Tournament"));
  if (is_played_out (tournament))
    return g_strdup (_ ("Finish the Tournament"));

  return g_strdup_printf (C_ ("tournament", "Start Round %u"), tournament->rounds->len + 1);
}

gboolean
boards_tournament_step_is_due (BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);

  if (!boards_session_is_organizer (session))
    return boards_tournament_entry_can_enter (session);
  if (boards_online_session_is_playing (session))
    return TRUE;
  if (tournament->rounds->len == 0)
    return boards_tournament_check_next_round (tournament, NULL);

  return !tournament->finished && boards_tournament_count_missing_results (tournament) == 0;
}

char *
boards_tournament_step_describe_progress (BoardsOnlineSession *session)
{
  return boards_tournament_text_describe_progress (boards_session_get_tournament_state (session),
                                                   boards_session_is_organizer (session));
}

char *
boards_tournament_step_describe_status (BoardsOnlineSession *session)
{
  g_autofree char *trouble =
      boards_online_status_of_connection (boards_online_session_get_client (session));
  g_autofree char *own = boards_tournament_entry_describe_own_part (session);
  g_autofree char *progress = boards_tournament_step_describe_progress (session);
  GString *text = g_string_new (trouble);

  boards_text_append_sentence (text, own);
  boards_text_append_sentence (text, progress);
  return g_string_free (text, FALSE);
}

void
boards_tournament_step_take (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  if (!boards_session_is_organizer (session))
    {
      if (boards_tournament_entry_can_enter (session))
        boards_tournament_entry_enter (session);
      else
        boards_tournament_entry_withdraw (navigator, session);
    }
  else if (boards_online_session_is_playing (session))
    boards_navigator_go_back (navigator);
  else if (boards_session_get_tournament_data (session)->finished)
    boards_tournament_setup_open (navigator, session);
  else if (is_played_out (boards_session_get_tournament_data (session)))
    boards_tournament_command_finish (navigator, session);
  else
    boards_tournament_command_start_round (navigator, session);
}
