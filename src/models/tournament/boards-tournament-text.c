/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-text.h"

#include <glib/gi18n.h>

#include "boards-setup-text.h"
#include "boards-text.h"

#define N_WINNERS 3

const char *
boards_tournament_text_name_system (BoardsSystem system)
{
  /* Translators: the two systems of a tournament. In a round robin everybody meets everybody. */
  return system == BOARDS_SYSTEM_SWISS ? C_ ("pairing system", "Swiss System")
                                       : C_ ("pairing system", "Round Robin");
}

char *
boards_tournament_text_name_stage (const BoardsTournament *tournament)
{
  if (tournament->finished)
    return g_strdup (C_ ("tournament", "Finished"));
  if (tournament->rounds->len == 0)
    return g_strdup (C_ ("tournament", "Not started yet"));

  return g_strdup_printf (C_ ("tournament", "Round %u of %u"), tournament->rounds->len,
                          boards_tournament_count_rounds (tournament));
}

char *
boards_tournament_text_describe_settings (const BoardsTournamentSettings *settings)
{
  GString *text = g_string_new (boards_tournament_text_name_system (settings->system));
  g_autofree char *clock =
      settings->control.seconds > 0 ? boards_name_clock (settings->control) : NULL;
  g_autofree char *opening = boards_name_opening_choice (settings->opening);

  boards_text_append_item (text, " · ", _ (boards_rules_get_info (settings->rules)->name));
  boards_text_append_item (text, " · ", clock);
  boards_text_append_item (text, " · ", opening);
  return g_string_free (text, FALSE);
}

const char *
boards_tournament_text_name_player (const BoardsTournament *tournament,
                                    const BoardsPairing *pairing,
                                    BoardsSide side)
{
  return boards_tournament_get_entrant (tournament, pairing->entrants[side])->name;
}

char *
boards_tournament_text_name_result (const BoardsTournament *tournament,
                                    const BoardsPairing *pairing)
{
  const char *winner = boards_tournament_text_name_player (
      tournament, pairing,
      pairing->result == BOARDS_RESULT_WHITE_WINS ? BOARDS_WHITE : BOARDS_BLACK);

  if (pairing->result == BOARDS_RESULT_NONE)
    return g_strdup (_ ("No result"));
  if (pairing->result == BOARDS_RESULT_DRAW)
    return g_strdup (C_ ("result", "Draw"));
  if (pairing->result == BOARDS_RESULT_BOTH_LOSE)
    return g_strdup (C_ ("tournament", "Both lose"));

  return g_strdup_printf (pairing->forfeit ? C_ ("tournament", "%s wins by forfeit")
                                           : C_ ("tournament", "%s wins"),
                          winner);
}

/* Frees the sentence. */
static void
take_sentence (GString *text, char *sentence)
{
  boards_text_append_sentence (text, sentence);
  g_free (sentence);
}

char *
boards_tournament_text_describe_game (const BoardsTournament *tournament, guint round, guint board)
{
  const BoardsPairing *pairing =
      boards_tournament_round_get_pairing (boards_tournament_get_round (tournament, round), board);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Board %u: %s against %s."), board + 1,
                   boards_tournament_text_name_player (tournament, pairing, BOARDS_WHITE),
                   boards_tournament_text_name_player (tournament, pairing, BOARDS_BLACK));
  take_sentence (text, boards_tournament_text_name_result (tournament, pairing));
  return g_string_free (text, FALSE);
}

char *
boards_tournament_text_describe_standing (const BoardsTournament *tournament,
                                          const BoardsStanding *standing)
{
  return g_strdup_printf (
      ngettext ("Place %u: %s, %u point.", "Place %u: %s, %u points.", standing->points),
      standing->rank, boards_tournament_get_entrant (tournament, standing->entrant)->name,
      standing->points);
}

char *
boards_tournament_text_describe_winners (const BoardsTournament *tournament)
{
  g_autoptr (GArray) standings = NULL;
  GString *text;

  if (!tournament->finished || tournament->rounds->len == 0)
    return NULL;

  standings = boards_standings_new (tournament);
  text = g_string_new (NULL);
  for (guint i = 0; i < MIN (standings->len, N_WINNERS); i++)
    take_sentence (text, boards_tournament_text_describe_standing (
                             tournament, &g_array_index (standings, BoardsStanding, i)));

  return g_string_free (text, FALSE);
}

static char *
describe_final_place (const BoardsTournament *tournament, guint entrant)
{
  g_autoptr (GArray) standings = boards_standings_new (tournament);

  for (guint i = 0; i < standings->len; i++)
    if (g_array_index (standings, BoardsStanding, i).entrant == entrant)
      return g_strdup_printf (_ ("You finished in place %u."),
                              g_array_index (standings, BoardsStanding, i).rank);

  return NULL;
}

static char *
describe_own_game (const BoardsTournament *tournament, guint entrant)
{
  const BoardsTournamentRound *round =
      boards_tournament_get_round (tournament, tournament->rounds->len - 1);
  guint board;
  const BoardsPairing *pairing = boards_tournament_round_find (round, entrant, &board);
  BoardsSide side;
  GString *text;

  if (pairing == NULL)
    return g_strdup (boards_tournament_round_has_bye (round, entrant)
                         ? C_ ("tournament", "You have no opponent in this round.")
                         : C_ ("tournament", "You play from the next round on."));
  if (pairing->result != BOARDS_RESULT_NONE)
    return boards_tournament_text_describe_game (tournament, tournament->rounds->len - 1, board);

  side = pairing->entrants[BOARDS_WHITE] == entrant ? BOARDS_WHITE : BOARDS_BLACK;
  text = g_string_new (NULL);
  g_string_printf (
      text, _ ("You play against %s on board %u."),
      boards_tournament_text_name_player (tournament, pairing, boards_side_other (side)),
      board + 1);
  boards_text_append_sentence (
      text, _ (boards_rules_get_info (tournament->settings.rules)->own_side_texts[side]));
  if (boards_tournament_is_wooden_game (tournament, pairing))
    boards_text_append_sentence (text, _ ("This game is played on a wooden board."));

  return g_string_free (text, FALSE);
}

char *
boards_tournament_text_describe_own_part (const BoardsTournament *tournament, guint entrant)
{
  if (entrant == BOARDS_NO_ENTRANT)
    return NULL;
  if (tournament->finished)
    return describe_final_place (tournament, entrant);
  if (boards_tournament_get_entrant (tournament, entrant)->withdrawn)
    return g_strdup (_ ("You have withdrawn from the tournament."));
  if (tournament->rounds->len == 0)
    return g_strdup (
        C_ ("tournament", "You take part. Your board opens by itself when a round starts."));

  return describe_own_game (tournament, entrant);
}

static guint
count_absent (const BoardsTournamentState *state)
{
  guint count = 0;

  for (guint i = 0; i < state->tournament->entrants->len; i++)
    count += !boards_tournament_get_entrant (state->tournament, i)->wooden &&
             !boards_tournament_get_entrant (state->tournament, i)->withdrawn &&
             !boards_tournament_state_get_person (state, i)->is_connected;

  return count;
}

char *
boards_tournament_text_describe_progress (const BoardsTournamentState *state,
                                          gboolean for_organizer)
{
  const BoardsTournament *tournament = state->tournament;
  guint n_missing = boards_tournament_count_missing_results (tournament);
  guint n_active = boards_tournament_count_active (tournament), n_absent = count_absent (state);
  g_autoptr (GError) error = NULL;
  GString *text;

  if (tournament->finished)
    return boards_tournament_text_describe_winners (tournament);
  if (n_missing > 0)
    return g_strdup_printf (
        ngettext ("%u game has no result yet.", "%u games have no result yet.", n_missing),
        n_missing);

  text = g_string_new (NULL);
  if (tournament->rounds->len == 0)
    g_string_printf (text, ngettext ("%u player takes part.", "%u players take part.", n_active),
                     n_active);
  else
    g_string_assign (text, _ ("Every game has its result."));

  if (for_organizer && !boards_tournament_check_next_round (tournament, &error))
    boards_text_append_sentence (text, error->message);
  else if (for_organizer && n_absent > 0)
    take_sentence (text, g_strdup_printf (ngettext ("%u player is not connected.",
                                                    "%u players are not connected.", n_absent),
                                          n_absent));

  return g_string_free (text, FALSE);
}
