/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-entry.h"

#include <glib/gi18n.h>

#include "boards-text.h"
#include "boards-tournament-commands.h"
#include "boards-tournament-model.h"
#include "boards-tournament-setup-model.h"
#include "boards-tournament-text.h"

#define STAGE_NONE 1
#define STAGE_FINISHED G_MAXUINT

static gboolean
is_open (const BoardsTournament *tournament)
{
  return tournament != NULL && !tournament->finished;
}

char *
boards_tournament_entry_dup_summary (BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  g_autofree char *stage = NULL;

  if (tournament == NULL)
    return NULL;

  stage = boards_tournament_text_name_stage (tournament);
  return g_strjoin (" · ", boards_tournament_text_name_system (tournament->settings.system),
                    _ (boards_rules_get_info (tournament->settings.rules)->name), stage, NULL);
}

char *
boards_tournament_entry_describe_own_part (BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);

  /* An organizer who has withdrawn stays on the page, and is not told so in every round. */
  if (boards_session_is_organizer (session) && is_open (tournament) &&
      !boards_tournament_entry_can_withdraw (session))
    return NULL;

  return boards_tournament_text_describe_own_part (tournament,
                                                   boards_session_get_own_entrant (session));
}

char *
boards_tournament_entry_dup_news (BoardsOnlineSession *session, guint *stage)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  g_autofree char *name = NULL, *own = NULL, *winners = NULL;
  guint before = *stage;
  GString *news;

  *stage = tournament == NULL     ? STAGE_NONE
           : tournament->finished ? STAGE_FINISHED
                                  : STAGE_NONE + tournament->rounds->len;
  if (tournament == NULL || before == 0 || *stage == before || *stage == STAGE_NONE)
    return NULL;

  name = tournament->finished ? g_strdup (_ ("The tournament is over."))
                              : g_strdup_printf (C_ ("tournament", "Round %u has started."),
                                                 tournament->rounds->len);
  winners = boards_tournament_text_describe_winners (tournament);
  own = boards_tournament_entry_describe_own_part (session);

  news = g_string_new (name);
  boards_text_append_sentence (news, winners);
  boards_text_append_sentence (news, own);
  return g_string_free (news, FALSE);
}

gboolean
boards_tournament_entry_can_enter (BoardsOnlineSession *session)
{
  return is_open (boards_session_get_tournament_data (session)) &&
         !boards_tournament_entry_can_withdraw (session);
}

gboolean
boards_tournament_entry_can_withdraw (BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  guint own = boards_session_get_own_entrant (session);

  return is_open (tournament) && own != BOARDS_NO_ENTRANT &&
         !boards_tournament_get_entrant (tournament, own)->withdrawn;
}

gboolean
boards_tournament_entry_can_hold (BoardsOnlineSession *session)
{
  return boards_session_is_organizer (session) &&
         !is_open (boards_session_get_tournament_data (session));
}

void
boards_tournament_entry_enter (BoardsOnlineSession *session)
{
  boards_online_tournament_enter (boards_online_session_get_tournament (session), NULL);
}

void
boards_tournament_entry_withdraw (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  if (boards_tournament_entry_can_withdraw (session))
    boards_tournament_command_withdraw (navigator, session,
                                        boards_session_get_own_entrant (session));
}

void
boards_tournament_entry_open (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  const BoardsTournament *tournament = boards_session_get_tournament_data (session);
  gpointer existing = boards_navigator_find (navigator, BOARDS_TYPE_TOURNAMENT_MODEL);
  g_autoptr (BoardsTournamentModel) page = NULL;

  if (tournament == NULL)
    {
      if (boards_session_is_organizer (session))
        boards_tournament_setup_open (navigator, session);
      return;
    }

  page =
      existing != NULL ? g_object_ref (existing) : boards_tournament_model_new (navigator, session);
  if (tournament->rounds->len > 0 && !boards_session_is_organizer (session))
    g_object_set (page, "view", BOARDS_TOURNAMENT_VIEW_STANDINGS, NULL);

  if (existing != NULL)
    boards_navigator_return_to (navigator, page);
  else
    boards_navigator_push (navigator, page, NULL);
}

gboolean
boards_tournament_entry_open_over_game (BoardsNavigator *navigator, BoardsOnlineSession *session)
{
  const BoardsRoomState *room = boards_client_get_room (boards_online_session_get_client (session));
  g_autoptr (BoardsTournamentModel) page = NULL;

  if (room == NULL || !room->in_tournament || !boards_online_session_is_playing (session) ||
      !boards_session_is_organizer (session) ||
      boards_session_get_tournament_data (session) == NULL)
    return FALSE;

  page = boards_tournament_model_new (navigator, session);
  boards_navigator_cover (navigator, page,
                          boards_navigator_find (navigator, BOARDS_TYPE_TOURNAMENT_MODEL));
  return TRUE;
}

void
boards_tournament_entry_close (BoardsNavigator *navigator)
{
  boards_navigator_remove (navigator,
                           boards_navigator_find (navigator, BOARDS_TYPE_TOURNAMENT_MODEL));
  boards_navigator_remove (navigator,
                           boards_navigator_find (navigator, BOARDS_TYPE_TOURNAMENT_SETUP_MODEL));
}
