/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-players.h"

#include <glib/gi18n.h>

#include "boards-tournament-commands.h"

static const BoardsTournament *
get_tournament (BoardsTournamentModel *page)
{
  return boards_session_get_tournament_data (boards_tournament_model_get_session (page));
}

static BoardsOnlineTournament *
get_online (BoardsTournamentModel *page)
{
  return boards_online_session_get_tournament (boards_tournament_model_get_session (page));
}

/* NULL unless it is the row of a player, and something can be done with it. */
static const char *
get_key (BoardsTournamentModel *page, guint row)
{
  const GPtrArray *rows = boards_tournament_model_get_table (page)->rows;
  guint view = BOARDS_TOURNAMENT_VIEW_GAMES;

  g_object_get (page, "view", &view, NULL);
  return view == BOARDS_TOURNAMENT_VIEW_PLAYERS && row < rows->len
             ? ((BoardsTextRow *) rows->pdata[row])->key
             : NULL;
}

/* Tries a name for an entrant, or with BOARDS_NO_ENTRANT for a new one, and fills in `clean`. */
static gboolean
check_name (BoardsTournamentModel *page, guint entrant, const char *name, char *clean)
{
  g_autoptr (BoardsTournament) trial = boards_tournament_copy (get_tournament (page));
  guint holder = boards_name_clean (name, clean) ? boards_tournament_find_entrant (trial, clean)
                                                 : BOARDS_NO_ENTRANT;
  g_autoptr (GError) error = NULL;
  const char *problem = NULL;

  if (holder != BOARDS_NO_ENTRANT && holder != entrant)
    problem = _ ("Another player has that name. Add a letter to tell them apart.");
  else if (entrant == BOARDS_NO_ENTRANT ? !boards_tournament_enter (trial, name, TRUE, NULL, &error)
                                        : !boards_tournament_rename (trial, entrant, name, &error))
    problem = error->message;

  boards_page_model_show_message (page, problem, NULL);
  return problem == NULL;
}

void
boards_tournament_players_add_everybody (BoardsTournamentModel *page)
{
  boards_online_tournament_enter_all (get_online (page));
}

void
boards_tournament_players_add_typed (BoardsTournamentModel *page)
{
  g_autofree char *name = NULL, *news = NULL;
  char clean[BOARDS_NAME_SIZE];

  g_object_get (page, "typed-name", &name, NULL);
  if (!check_name (page, BOARDS_NO_ENTRANT, name, clean))
    return;

  boards_online_tournament_add_wooden (get_online (page), clean);
  if (!boards_online_session_is_connected (boards_tournament_model_get_session (page)))
    return;

  news = g_strdup_printf (get_tournament (page)->rounds->len == 0
                              ? C_ ("tournament", "%s takes part.")
                              : C_ ("tournament", "%s plays from the next round on."),
                          clean);
  boards_page_model_speak (page, news);
  g_object_set (page, "typed-name", "", NULL);
}

void
boards_tournament_players_toggle (BoardsTournamentModel *page, guint row)
{
  const char *key = get_key (page, row);

  if (key == NULL)
    return;

  if (row >= get_tournament (page)->entrants->len)
    boards_online_tournament_enter (get_online (page), key);
  else if (boards_tournament_get_entrant (get_tournament (page), row)->withdrawn)
    boards_online_tournament_set_withdrawn (get_online (page), row, FALSE);
  else
    boards_tournament_command_withdraw (boards_page_model_get_navigator (page),
                                        boards_tournament_model_get_session (page), row);
}

const BoardsEntrant *
boards_tournament_players_get_editable (BoardsTournamentModel *page, guint row)
{
  return get_key (page, row) != NULL && row < get_tournament (page)->entrants->len &&
                 boards_tournament_get_entrant (get_tournament (page), row)->wooden
             ? boards_tournament_get_entrant (get_tournament (page), row)
             : NULL;
}

gboolean
boards_tournament_players_rename (BoardsTournamentModel *page, guint row, const char *name)
{
  char clean[BOARDS_NAME_SIZE];

  if (boards_tournament_players_get_editable (page, row) == NULL ||
      !check_name (page, row, name, clean))
    return FALSE;

  boards_online_tournament_rename (get_online (page), row, clean);
  return TRUE;
}
