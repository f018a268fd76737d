/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-export.h"

#include <glib/gi18n.h>

#include "boards-reader.h"
#include "boards-tournament-tables.h"
#include "boards-tournament-text.h"

/* Returns NULL if any game has a fault, since a file with only some would pass for the whole. */
static GPtrArray *
read_games (const char *text, GError **error)
{
  g_autoptr (BoardsDecodedText) input = NULL;
  g_autoptr (GPtrArray) records = boards_record_array_new ();
  BoardsReader reader;

  if (*text == '\0')
    return g_steal_pointer (&records);

  input = boards_decoded_text_new (text, strlen (text), NULL, error);
  if (input == NULL || !boards_reader_init (&reader, input, error))
    return NULL;

  while (TRUE)
    {
      g_autoptr (BoardsParsedGame) game = boards_reader_next (&reader);

      if (game == NULL)
        return g_steal_pointer (&records);
      if (game->faulty || game->record == NULL)
        {
          g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                               _ ("The server sent a game that cannot be read."));
          return NULL;
        }
      g_ptr_array_add (records, boards_record_copy (game->record));
    }
}

static void
on_fetched (GObject *online, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsPageModel) page = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = boards_online_tournament_fetch_games_finish (
      BOARDS_ONLINE_TOURNAMENT (online), result, &error);
  g_autoptr (GPtrArray) records = text != NULL ? read_games (text, &error) : NULL;

  if (!boards_page_model_is_shown (page) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (records == NULL)
    boards_page_model_show_message (page, error->message, NULL);
  else if (records->len == 0)
    boards_page_model_show_message (page, _ ("No game has a result yet."), NULL);
  else
    boards_navigator_save (boards_page_model_get_navigator (page), records);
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
