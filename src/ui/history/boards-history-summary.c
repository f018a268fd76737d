/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-summary.h"

#include <glib/gi18n.h>

#include "boards-art.h"
#include "boards-file-dialogs.h"
#include "boards-wording.h"

BoardsMatchData *
boards_history_read (BoardsHistoryEntry *entry, GError **error)
{
  GPtrArray *rounds = boards_history_entry_get_rounds (entry);

  if (rounds != NULL)
    return boards_match_data_read (rounds, error);

  g_propagate_error (error, g_error_copy (boards_history_entry_get_error (entry)));
  return NULL;
}

const char *
boards_history_name_opponent (const BoardsMatchData *card)
{
  if (card->setup.online)
    return card->setup.names[BOARDS_SECOND_SEAT];

  return card->setup.level != NULL ? _ (card->setup.level->robot_name) : _ ("Two Players");
}

/* Returns NULL if the round was not played to its end. */
static const char *
name_result (const BoardsMatchData *card, guint round)
{
  BoardsSeat winner;

  if (round >= card->rounds->len)
    return NULL;

  if (card->setup.level != NULL && boards_match_data_get_winner (card, round, &winner))
    return winner == BOARDS_FIRST_SEAT ? _ ("You won") : _ ("The Robot won");

  if (card->setup.online && boards_match_data_get_winner (card, round, &winner))
    return winner == BOARDS_FIRST_SEAT ? _ ("You won") : _ ("Your opponent won");

  return boards_name_result (card->setup.rules,
                             boards_game_get_final_outcome (card->rounds->pdata[round]).result);
}

static char *
describe_results (const BoardsMatchData *card)
{
  guint n_rounds = boards_rules_get_info (card->setup.rules)->n_rounds;
  guint n_told =
      boards_match_data_get_state (card) == BOARDS_MATCH_OVER ? card->rounds->len : n_rounds;
  GString *text = g_string_new (NULL);

  for (guint round = 0; round < n_told; round++)
    {
      const char *result = name_result (card, round);

      if (round > 0)
        g_string_append_c (text, '\n');

      if (result == NULL)
        {
          /* Translators: said of a game in the history. */
          g_string_append (text, _ ("Not finished"));
          break;
        }

      if (n_rounds > 1)
        /* Translators: %s is a result, such as “You won” or “Draw”. */
        g_string_append_printf (text, _ ("Round %u: %s"), round + 1, result);
      else
        g_string_append (text, result);
    }

  return g_string_free (text, FALSE);
}

void
boards_history_fill_row (BoardsHistoryEntry *entry, BoardsGameRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsMatchData) card = boards_history_read (entry, &error);
  /* Translators: the date and time of a game; see g_date_time_format(). %x is the system’s way. */
  g_autofree char *time = g_date_time_format (boards_history_entry_get_time (entry), _ ("%x %R"));
  g_autofree char *art = NULL;
  g_autofree char *detail = NULL;
  g_autofree char *results = NULL;

  if (card == NULL)
    {
      g_autofree char *name = boards_name_file (boards_history_entry_get_file (entry));

      boards_game_row_show (row, &(BoardsSummary){ NULL, name, time, error->message });
      return;
    }

  art = boards_art_name_side (card->setup.rules, card->setup.side);
  detail = g_strjoin (" · ", boards_history_name_opponent (card), time, NULL);
  results = describe_results (card);

  boards_game_row_show (row, &(BoardsSummary){
                                 .art = art,
                                 .title = _ (boards_rules_get_info (card->setup.rules)->name),
                                 .detail = detail,
                                 .result = results,
                                 .stars = boards_match_data_get_total_stars (card),
                                 .possible_stars = boards_match_data_get_possible_stars (card),
                             });
}
