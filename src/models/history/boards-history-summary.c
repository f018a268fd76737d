/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-summary.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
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

/* Returns NULL if the round was not played to its end. */
static const char *
name_result (const BoardsMatchData *match, guint round)
{
  BoardsSeat winner;

  if (round >= match->rounds->len)
    return NULL;

  if (match->setup.level != NULL && boards_match_data_get_winner (match, round, &winner))
    return winner == BOARDS_FIRST_SEAT ? _ ("You won") : _ ("The Robot won");

  if (match->setup.online && boards_match_data_get_winner (match, round, &winner))
    return winner == BOARDS_FIRST_SEAT ? _ ("You won") : _ ("Your opponent won");

  return boards_name_result (match->setup.rules,
                             boards_game_get_final_outcome (match->rounds->pdata[round]).result);
}

static char *
describe_results (const BoardsMatchData *match)
{
  guint n_rounds = boards_rules_get_info (match->setup.rules)->n_rounds;
  guint n_told =
      boards_match_data_get_state (match) == BOARDS_MATCH_OVER ? match->rounds->len : n_rounds;
  GString *text = g_string_new (NULL);

  for (guint round = 0; round < n_told; round++)
    {
      const char *result = name_result (match, round);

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

BoardsSummary
boards_history_summarize (BoardsHistoryEntry *entry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BoardsMatchData) match = boards_history_read (entry, &error);
  /* Translators: the date and time of a game; see g_date_time_format(). %x is the system’s way. */
  g_autofree char *time = g_date_time_format (boards_history_entry_get_time (entry), _ ("%x %R"));

  if (match == NULL)
    return (BoardsSummary){ NULL, boards_name_file (boards_history_entry_get_file (entry)),
                            g_steal_pointer (&time), g_strdup (error->message) };

  return (BoardsSummary){
    .art = boards_art_name_side (match->setup.rules, match->setup.side),
    .title = g_strdup (_ (boards_rules_get_info (match->setup.rules)->name)),
    .detail = g_strjoin (" · ", boards_name_opponent (&match->setup), time, NULL),
    .result = describe_results (match),
    .stars = boards_match_data_get_total_stars (match),
    .possible_stars = boards_match_data_get_possible_stars (match),
  };
}
