/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-history-summary.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-setup-text.h"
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

gboolean
boards_history_can_continue (BoardsHistoryEntry *entry)
{
  g_autoptr (BoardsMatchData) match = boards_history_read (entry, NULL);

  return match != NULL && !match->setup.online &&
         boards_match_data_get_state (match) != BOARDS_MATCH_OVER;
}

static gboolean
is_between_named_people (const BoardsMatchData *match)
{
  return boards_setup_has_names (&match->setup) && !match->setup.online;
}

static char *
name_players (const BoardsMatchData *match)
{
  if (!is_between_named_people (match))
    return g_strdup (boards_name_opponent (&match->setup));

  return boards_name_pairing (boards_name_seat (&match->setup, BOARDS_FIRST_SEAT),
                              boards_name_seat (&match->setup, BOARDS_SECOND_SEAT));
}

/* Returns NULL unless two people at this computer have ended a match that their names tell of
 * better than its sides do. */
static char *
name_match_winner (const BoardsMatchData *match)
{
  gboolean has_rounds = match->rounds->len > 1;
  BoardsSeat winner;

  if (match->setup.level != NULL || match->setup.online ||
      boards_match_data_get_state (match) != BOARDS_MATCH_OVER ||
      (!has_rounds && !is_between_named_people (match)))
    return NULL;

  if (!boards_match_data_get_match_winner (match, &winner))
    return has_rounds ? g_strdup (_ ("The match is a draw")) : NULL;

  return g_strdup_printf (has_rounds ? _ ("%s wins the match") : _ ("%s wins"),
                          boards_name_seat (&match->setup, winner));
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
  g_autofree char *players = NULL;
  g_autofree char *opening = NULL;
  char *winner;

  if (match == NULL)
    return (BoardsSummary){ NULL, boards_name_file (boards_history_entry_get_file (entry)),
                            g_steal_pointer (&time), g_strdup (error->message) };

  players = name_players (match);
  opening = boards_name_opening (
      boards_opening_identify (boards_game_get_record (match->rounds->pdata[0])));
  winner = name_match_winner (match);
  return (BoardsSummary){
    .art = match->setup.level != NULL
               ? boards_art_name_robot (match->setup.level, BOARDS_MOOD_CALM)
               : boards_art_name_side (match->setup.rules, match->setup.side),
    .title = g_strdup (_ (boards_rules_get_info (match->setup.rules)->name)),
    .detail = g_strjoin (" · ", players, time, opening, NULL),
    .result = winner != NULL ? winner : describe_results (match),
    .stars = boards_match_data_get_total_stars (match),
    .possible_stars = boards_match_data_get_possible_stars (match),
  };
}
