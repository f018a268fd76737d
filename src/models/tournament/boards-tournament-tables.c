/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament-tables.h"

#include <glib/gi18n.h>

#include "boards-setup-text.h"
#include "boards-text.h"
#include "boards-tournament-text.h"
#include "boards-wording.h"

#define NUMBER_SIZE 16

static const struct
{
  const char *heading, *name, *explanation;
} tie_breaks[] = {
  /* Translators: the headings of narrow columns, of at most three letters. DE is Direct Encounter,
   * Bh is Buchholz, SB is Sonneborn-Berger and W is Wins. */
  [BOARDS_TIE_BREAK_DIRECT] = { NC_ ("column", "DE"), N_ ("Direct encounter"),
                                N_ ("The points won against players who have as many points.") },
  [BOARDS_TIE_BREAK_BUCHHOLZ] = { NC_ ("column", "Bh"), N_ ("Buchholz"),
                                  N_ ("The points of all opponents, added up.") },
  [BOARDS_TIE_BREAK_BERGER] = { NC_ ("column", "SB"), N_ ("Sonneborn-Berger"),
                                N_ ("The opponents’ points, twice for a win and once for a "
                                    "draw.") },
  [BOARDS_TIE_BREAK_WINS] = { NC_ ("column", "W"), N_ ("Games won"), NULL },
};

static const char *
format_number (char *text, guint number)
{
  g_snprintf (text, NUMBER_SIZE, "%u", number);
  return text;
}

static void
add_note (BoardsTextTable *table, const char *note)
{
  g_ptr_array_add (table->notes, g_strdup (note));
}

static void
add_standing (BoardsTextTable *table,
              const BoardsTournament *tournament,
              const BoardsStanding *standing,
              guint own)
{
  const BoardsTieBreak *kinds = boards_system_get_tie_breaks (tournament->settings.system);
  const BoardsEntrant *entrant = boards_tournament_get_entrant (tournament, standing->entrant);
  g_autofree char *place = boards_tournament_text_describe_standing (tournament, standing);
  g_autoptr (GString) description = g_string_new (place);
  g_autofree char *name = g_strjoin (
      " · ", entrant->name, entrant->withdrawn ? C_ ("player", "Has withdrawn") : NULL, NULL);
  char numbers[2 + BOARDS_N_TIE_BREAKS][NUMBER_SIZE];
  const char *cells[3 + BOARDS_N_TIE_BREAKS] = { format_number (numbers[0], standing->rank), name,
                                                 format_number (numbers[1], standing->points) };

  if (entrant->withdrawn)
    boards_text_append_sentence (description, C_ ("player", "Has withdrawn"));
  for (guint i = 0; i < BOARDS_N_TIE_BREAKS; i++)
    {
      cells[3 + i] = format_number (numbers[2 + i], standing->tie_breaks[i]);
      g_string_append_printf (description, " %s: %s.", _ (tie_breaks[kinds[i]].name), cells[3 + i]);
    }

  boards_text_table_add_row (table, cells, description->str)->is_own = standing->entrant == own;
}

static void
explain_standings (BoardsTextTable *table, const BoardsTournamentSettings *settings)
{
  const BoardsTieBreak *kinds = boards_system_get_tie_breaks (settings->system);

  add_note (table, _ ("A win gives 2 points and a draw gives 1. Between players with equal points, "
                      "the next columns decide, from left to right."));
  for (guint i = 0; i < BOARDS_N_TIE_BREAKS; i++)
    {
      g_autoptr (GString) note = g_string_new (NULL);

      g_string_printf (note, "%s: %s.", table->headings[3 + i], _ (tie_breaks[kinds[i]].name));
      if (tie_breaks[kinds[i]].explanation != NULL)
        boards_text_append_sentence (note, _ (tie_breaks[kinds[i]].explanation));
      add_note (table, note->str);
    }

  if (settings->system == BOARDS_SYSTEM_SWISS)
    add_note (table, C_ ("tournament", "A round without an opponent gives 2 points."));
  if (boards_rules_get_info (settings->rules)->n_rounds > 1)
    add_note (table, _ ("Each match counts as one game. If both players win once, the faster win "
                        "takes the match."));
}

BoardsTextTable *
boards_tournament_table_of_standings (const BoardsTournament *tournament, guint own)
{
  const BoardsTieBreak *kinds = boards_system_get_tie_breaks (tournament->settings.system);
  g_autoptr (GArray) standings = boards_standings_new (tournament);
  /* Translators: "Pts" is Points, in at most four letters. */
  const char *headings[3 + BOARDS_N_TIE_BREAKS] = { "", C_ ("column", "Name"),
                                                    C_ ("column", "Pts") };
  BoardsTextTable *table;

  for (guint i = 0; i < BOARDS_N_TIE_BREAKS; i++)
    headings[3 + i] = g_dpgettext2 (NULL, "column", tie_breaks[kinds[i]].heading);

  table = boards_text_table_new (tournament->finished ? _ ("Final Standings") : _ ("Standings"),
                                 "3*4443", headings);
  for (guint i = 0; i < standings->len; i++)
    add_standing (table, tournament, &g_array_index (standings, BoardsStanding, i), own);
  explain_standings (table, &tournament->settings);

  return table;
}

static void
add_game (BoardsTextTable *table,
          const BoardsTournament *tournament,
          guint round,
          guint board,
          guint own)
{
  const BoardsPairing *pairing =
      boards_tournament_round_get_pairing (boards_tournament_get_round (tournament, round), board);
  g_autofree char *description = boards_tournament_text_describe_game (tournament, round, board);
  g_autofree char *score = g_strdup_printf (
      "%u–%u%s", boards_result_get_points (pairing->result, BOARDS_WHITE),
      boards_result_get_points (pairing->result, BOARDS_BLACK), pairing->forfeit ? "*" : "");
  char number[NUMBER_SIZE];
  const char *cells[] = { format_number (number, board + 1),
                          boards_tournament_text_name_player (tournament, pairing, BOARDS_WHITE),
                          boards_tournament_text_name_player (tournament, pairing, BOARDS_BLACK),
                          pairing->result != BOARDS_RESULT_NONE ? score : "" };
  BoardsTextRow *row = boards_text_table_add_row (table, cells, description);

  row->key = g_strdup (number);
  row->is_own = pairing->entrants[BOARDS_WHITE] == own || pairing->entrants[BOARDS_BLACK] == own;
}

BoardsTextTable *
boards_tournament_table_of_round (const BoardsTournament *tournament, guint round, guint own)
{
  const BoardsTournamentRound *games = boards_tournament_get_round (tournament, round);
  BoardsRules *rules = tournament->settings.rules;
  const BoardsOpening *opening = boards_opening_lookup (rules, games->opening);
  g_autofree char *opening_name = boards_name_opening (games->opening);
  char number[NUMBER_SIZE];
  g_autofree char *title =
      g_strdup_printf (C_ ("tournament", "Round %s"), format_number (number, round + 1));
  BoardsTextTable *table = boards_text_table_new (
      title, "3**8",
      (const char *[]){ "", boards_name_side (rules, BOARDS_WHITE),
                        boards_name_side (rules, BOARDS_BLACK), _ ("Result") });
  gboolean has_forfeit = FALSE;

  for (guint board = 0; board < games->pairings->len; board++)
    {
      add_game (table, tournament, round, board, own);
      has_forfeit |= boards_tournament_round_get_pairing (games, board)->forfeit;
    }

  for (guint i = 0; i < games->byes->len; i++)
    {
      guint entrant = g_array_index (games->byes, guint, i);
      const char *name = boards_tournament_get_entrant (tournament, entrant)->name;
      g_autofree char *description = g_strdup_printf (_ ("%s has no opponent."), name);
      const char *points = tournament->settings.system == BOARDS_SYSTEM_SWISS
                               ? format_number (number, BOARDS_WIN_POINTS)
                               : "";

      boards_text_table_add_row (table, (const char *[]){ "", name, _ ("No opponent"), points },
                                 description)
          ->is_own = entrant == own;
    }

  if (opening != NULL)
    g_ptr_array_add (table->notes, g_strdup_printf ("%s: %s", opening_name, opening->moves));
  if (has_forfeit)
    add_note (table, _ ("* By forfeit, without play."));

  return table;
}

static const char *
describe_entrant (const BoardsTournamentState *state, guint index)
{
  const BoardsEntrant *entrant = boards_tournament_get_entrant (state->tournament, index);

  if (entrant->withdrawn)
    return C_ ("player", "Has withdrawn");
  if (entrant->wooden)
    return C_ ("player", "On a wooden board");

  return boards_tournament_state_get_person (state, index)->is_connected
             ? C_ ("player", "Takes part")
             : C_ ("player", "Not connected");
}

/* `action` is what activating the row does, or NULL. */
static BoardsTextRow *
add_player (BoardsTextTable *table, const char *name, const char *status, const char *action)
{
  g_autoptr (GString) description = g_string_new (NULL);

  g_string_printf (description, "%s: %s.", name, status);
  boards_text_append_sentence (description, action);
  return boards_text_table_add_row (
      table, (const char *[]){ name, status, action != NULL ? action : "" }, description->str);
}

/* What an organizer can do with an entrant, or NULL. */
static const char *
name_action (const BoardsTournament *tournament, const BoardsEntrant *entrant)
{
  if (entrant->wooden)
    return C_ ("player", "Change");
  if (tournament->finished)
    return NULL;

  return entrant->withdrawn ? C_ ("player", "Add") : C_ ("player", "Withdraw");
}

BoardsTextTable *
boards_tournament_table_of_players (const BoardsTournamentState *state,
                                    const GArray *people,
                                    guint own)
{
  gboolean can_add = people != NULL && !state->tournament->finished;
  BoardsTextTable *table =
      boards_text_table_new (C_ ("tournament", "Players"), people != NULL ? "***" : "**",
                             (const char *[]){ C_ ("column", "Name"), "", "" });

  for (guint i = 0; i < state->tournament->entrants->len; i++)
    {
      const BoardsEntrant *entrant = boards_tournament_get_entrant (state->tournament, i);
      const char *action = people != NULL ? name_action (state->tournament, entrant) : NULL;
      BoardsTextRow *row = add_player (table, entrant->name, describe_entrant (state, i), action);

      row->key = action != NULL ? g_strdup (entrant->name) : NULL;
      row->is_own = i == own;
    }

  for (guint i = 0; can_add && i < people->len; i++)
    {
      const BoardsListedPerson *person = &g_array_index (people, BoardsListedPerson, i);

      if (!person->is_outdated &&
          boards_tournament_state_find (state, person->id) == BOARDS_NO_ENTRANT)
        add_player (table, person->name, C_ ("player", "Does not take part"), C_ ("player", "Add"))
            ->key = g_strdup (person->id);
    }

  if (table->rows->len == 0)
    add_note (table, _ ("Nobody takes part yet."));

  return table;
}
