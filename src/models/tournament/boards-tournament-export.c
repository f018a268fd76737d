/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-export.h"

#include <glib/gi18n.h>

#include "boards-bytes-saver.h"
#include "boards-save-questions.h"
#include "boards-tournament-tables.h"
#include "boards-tournament-text.h"
#include "boards-writer.h"

static void
on_target_chosen (GObject *navigator, GAsyncResult *result, gpointer data)
{
  g_autoptr (GBytes) games = data;
  g_autoptr (GFile) file = boards_choose_target_finish (result, NULL);

  if (file != NULL)
    boards_write_bytes (BOARDS_NAVIGATOR (navigator), games, file);
}

static void
save (BoardsNavigator *navigator, const BoardsTournamentState *state, const char *games)
{
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (state->began);
  g_autofree char *date = g_date_time_format (began, "%Y.%m.%d");
  g_autofree char *name =
      g_strdup_printf ("%s %s.%s", _ ("Tournament"), date,
                       boards_get_file_extension (state->tournament->settings.rules));

  boards_choose_target_async (navigator, name, NULL, FALSE, on_target_chosen,
                              g_bytes_new (games, strlen (games)));
}

static void
on_fetched (GObject *source, GAsyncResult *result, gpointer data)
{
  BoardsOnlineTournament *online = BOARDS_ONLINE_TOURNAMENT (source);
  g_autoptr (BoardsPageModel) page = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *games = boards_online_tournament_fetch_games_finish (online, result, &error);

  if (!boards_page_model_is_shown (page) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (games == NULL)
    boards_page_model_show_message (page, error->message, NULL);
  else if (*games == '\0')
    boards_page_model_show_message (page, _ ("No game has a result yet."), NULL);
  else
    save (boards_page_model_get_navigator (page), boards_online_tournament_get_state (online),
          games);
}

void
boards_tournament_export (BoardsPageModel *page,
                          BoardsOnlineSession *session,
                          GCancellable *cancellable)
{
  boards_online_tournament_fetch_games_async (boards_online_session_get_tournament (session),
                                              cancellable, on_fetched, g_object_ref (page));
}

BoardsPrintSource *
boards_tournament_dup_print_source (const BoardsTournamentState *state, const guint *round)
{
  const BoardsTournament *tournament = state->tournament;
  g_autoptr (GDateTime) began = g_date_time_new_from_unix_local (state->began);
  g_autofree char *date = g_date_time_format (began, "%x");
  g_autofree char *settings = boards_tournament_text_describe_settings (&tournament->settings);
  g_autofree char *stage = round == NULL && !tournament->finished
                               ? boards_tournament_text_name_stage (tournament)
                               : NULL;
  BoardsPrintSource *source = boards_print_source_new ();

  source->table = round != NULL
                      ? boards_tournament_table_of_round (tournament, *round, BOARDS_NO_ENTRANT)
                      : boards_tournament_table_of_standings (tournament, BOARDS_NO_ENTRANT);
  source->name = g_strjoin (" · ", settings, date, stage, NULL);
  return source;
}
