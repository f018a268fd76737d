/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-tournament.h"

#include <glib/gi18n-lib.h>

#include "boards-round-robin.h"
#include "boards-swiss.h"

#define MAX_OPENING_DRAWS 20

G_DEFINE_QUARK (boards_tournament_error, boards_tournament_error)

static const char *const system_names[] = {
  [BOARDS_SYSTEM_ROUND_ROBIN] = "round-robin",
  [BOARDS_SYSTEM_SWISS] = "swiss",
};

static const char *const error_messages[] = {
  [BOARDS_TOURNAMENT_ERROR_FINISHED] = NC_ ("tournament", "The tournament is over."),
  [BOARDS_TOURNAMENT_ERROR_FULL] = NC_ ("tournament", "A tournament has room for 128 players."),
  [BOARDS_TOURNAMENT_ERROR_BAD_NAME] = NC_ ("tournament", "Type a name of 1 to 20 letters."),
  [BOARDS_TOURNAMENT_ERROR_NOT_FOUND] =
      NC_ ("tournament", "The tournament has no such player or game."),
  [BOARDS_TOURNAMENT_ERROR_TOO_FEW] = NC_ ("tournament", "A round needs at least two players."),
  [BOARDS_TOURNAMENT_ERROR_RESULTS_MISSING] =
      NC_ ("tournament", "Every game needs a result first."),
  [BOARDS_TOURNAMENT_ERROR_ALL_PLAYED] = NC_ ("tournament", "All the rounds have been played."),
  [BOARDS_TOURNAMENT_ERROR_NO_PAIRING] =
      NC_ ("tournament",
           "Another round would repeat a game. Finish the tournament, or add a player."),
};

static gboolean
fail (GError **error, BoardsTournamentError code)
{
  g_set_error_literal (error, BOARDS_TOURNAMENT_ERROR, (int) code,
                       g_dpgettext2 (GETTEXT_PACKAGE, "tournament", error_messages[code]));
  return FALSE;
}

const char *
boards_system_to_string (BoardsSystem system)
{
  return system_names[system];
}

gboolean
boards_system_parse (const char *text, BoardsSystem *system)
{
  for (guint i = 0; i < G_N_ELEMENTS (system_names); i++)
    if (g_strcmp0 (text, system_names[i]) == 0)
      {
        *system = i;
        return TRUE;
      }

  return FALSE;
}

static void
clear_round (gpointer data)
{
  BoardsTournamentRound *round = data;

  g_array_unref (round->pairings);
  g_array_unref (round->byes);
}

BoardsTournament *
boards_tournament_new (const BoardsTournamentSettings *settings)
{
  BoardsTournament *self;

  g_return_val_if_fail (settings->n_rounds <= BOARDS_MAX_SWISS_ROUNDS, NULL);

  self = g_new0 (BoardsTournament, 1);
  self->settings = *settings;
  self->entrants = g_array_new (FALSE, TRUE, sizeof (BoardsEntrant));
  self->rounds = g_array_new (FALSE, TRUE, sizeof (BoardsTournamentRound));
  g_array_set_clear_func (self->rounds, clear_round);

  return self;
}

void
boards_tournament_round_init (BoardsTournamentRound *round)
{
  *round = (BoardsTournamentRound){ g_array_new (FALSE, FALSE, sizeof (BoardsPairing)),
                                    g_array_new (FALSE, FALSE, sizeof (guint)) };
}

BoardsTournament *
boards_tournament_copy (const BoardsTournament *self)
{
  BoardsTournament *copy = boards_tournament_new (&self->settings);

  copy->finished = self->finished;
  g_array_append_vals (copy->entrants, self->entrants->data, self->entrants->len);
  for (guint i = 0; i < self->rounds->len; i++)
    {
      const BoardsTournamentRound *from = boards_tournament_get_round (self, i);
      BoardsTournamentRound to = { g_array_copy (from->pairings), g_array_copy (from->byes),
                                   from->opening };

      g_array_append_val (copy->rounds, to);
    }

  return copy;
}

void
boards_tournament_free (BoardsTournament *self)
{
  g_array_unref (self->entrants);
  g_array_unref (self->rounds);
  g_free (self);
}

BoardsPairing *
boards_tournament_round_find (const BoardsTournamentRound *round, guint entrant, guint *board)
{
  for (guint i = 0; i < round->pairings->len; i++)
    {
      BoardsPairing *pairing = boards_tournament_round_get_pairing (round, i);

      if (pairing->entrants[BOARDS_WHITE] != entrant && pairing->entrants[BOARDS_BLACK] != entrant)
        continue;

      if (board != NULL)
        *board = i;
      return pairing;
    }

  return NULL;
}

gboolean
boards_tournament_round_has_bye (const BoardsTournamentRound *round, guint entrant)
{
  for (guint i = 0; i < round->byes->len; i++)
    if (g_array_index (round->byes, guint, i) == entrant)
      return TRUE;

  return FALSE;
}

gboolean
boards_tournament_is_wooden_game (const BoardsTournament *self, const BoardsPairing *pairing)
{
  return boards_tournament_get_entrant (self, pairing->entrants[BOARDS_WHITE])->wooden ||
         boards_tournament_get_entrant (self, pairing->entrants[BOARDS_BLACK])->wooden;
}

guint
boards_tournament_find_entrant (const BoardsTournament *self, const char *name)
{
  g_autofree char *wanted = g_utf8_casefold (name, -1);

  for (guint i = 0; i < self->entrants->len; i++)
    {
      g_autofree char *folded = g_utf8_casefold (boards_tournament_get_entrant (self, i)->name, -1);

      if (g_str_equal (folded, wanted))
        return i;
    }

  return BOARDS_NO_ENTRANT;
}

guint
boards_tournament_count_active (const BoardsTournament *self)
{
  guint count = 0;

  for (guint i = 0; i < self->entrants->len; i++)
    count += !boards_tournament_get_entrant (self, i)->withdrawn;

  return count;
}

gboolean
boards_tournament_has_taken_part (const BoardsTournament *self, guint entrant)
{
  for (guint i = 0; i < self->rounds->len; i++)
    if (boards_tournament_round_find (boards_tournament_get_round (self, i), entrant, NULL) ||
        boards_tournament_round_has_bye (boards_tournament_get_round (self, i), entrant))
      return TRUE;

  return FALSE;
}

guint
boards_tournament_count_missing_results (const BoardsTournament *self)
{
  guint count = 0;

  for (guint i = 0; i < self->rounds->len; i++)
    {
      const BoardsTournamentRound *round = boards_tournament_get_round (self, i);

      for (guint board = 0; board < round->pairings->len; board++)
        count += boards_tournament_round_get_pairing (round, board)->result == BOARDS_RESULT_NONE;
    }

  return count;
}

static guint
find_free_number (const BoardsTournament *self)
{
  if (self->entrants->len < BOARDS_MAX_ENTRANTS)
    return self->entrants->len;

  for (guint i = 0; i < self->entrants->len; i++)
    if (boards_tournament_get_entrant (self, i)->withdrawn &&
        !boards_tournament_has_taken_part (self, i))
      return i;

  return BOARDS_NO_ENTRANT;
}

static void
make_name_unique (const BoardsTournament *self, char *name)
{
  g_autofree char *stem = g_strdup (name);

  for (guint n = 2; boards_tournament_find_entrant (self, name) != BOARDS_NO_ENTRANT; n++)
    {
      g_autofree char *suffix = g_strdup_printf (" %u", n);

      g_utf8_strncpy (name, stem, BOARDS_MAX_NAME_LENGTH - strlen (suffix));
      g_strlcat (name, suffix, BOARDS_NAME_SIZE);
    }
}

gboolean
boards_tournament_enter (BoardsTournament *self,
                         const char *name,
                         gboolean wooden,
                         guint *entrant,
                         GError **error)
{
  BoardsEntrant newcomer = { .wooden = !!wooden };
  guint number = find_free_number (self);

  if (self->finished)
    return fail (error, BOARDS_TOURNAMENT_ERROR_FINISHED);
  if (!boards_name_clean (name, newcomer.name))
    return fail (error, BOARDS_TOURNAMENT_ERROR_BAD_NAME);
  if (number == BOARDS_NO_ENTRANT)
    return fail (error, BOARDS_TOURNAMENT_ERROR_FULL);

  make_name_unique (self, newcomer.name);
  g_array_set_size (self->entrants, MAX (self->entrants->len, number + 1));
  *boards_tournament_get_entrant (self, number) = newcomer;

  if (entrant != NULL)
    *entrant = number;
  return TRUE;
}

gboolean
boards_tournament_rename (BoardsTournament *self, guint entrant, const char *name, GError **error)
{
  char clean[BOARDS_NAME_SIZE];
  char *stored;

  if (entrant >= self->entrants->len || !boards_tournament_get_entrant (self, entrant)->wooden)
    return fail (error, BOARDS_TOURNAMENT_ERROR_NOT_FOUND);
  if (!boards_name_clean (name, clean))
    return fail (error, BOARDS_TOURNAMENT_ERROR_BAD_NAME);

  stored = boards_tournament_get_entrant (self, entrant)->name;
  stored[0] = '\0';
  make_name_unique (self, clean);
  g_strlcpy (stored, clean, BOARDS_NAME_SIZE);
  return TRUE;
}

gboolean
boards_tournament_set_withdrawn (BoardsTournament *self,
                                 guint entrant,
                                 gboolean withdrawn,
                                 GError **error)
{
  BoardsPairing *pairing = NULL;

  if (self->finished)
    return fail (error, BOARDS_TOURNAMENT_ERROR_FINISHED);
  if (entrant >= self->entrants->len)
    return fail (error, BOARDS_TOURNAMENT_ERROR_NOT_FOUND);

  boards_tournament_get_entrant (self, entrant)->withdrawn = !!withdrawn;

  if (withdrawn && self->rounds->len > 0)
    pairing = boards_tournament_round_find (
        boards_tournament_get_round (self, self->rounds->len - 1), entrant, NULL);
  if (pairing != NULL && pairing->result == BOARDS_RESULT_NONE)
    {
      pairing->result = pairing->entrants[BOARDS_WHITE] == entrant ? BOARDS_RESULT_BLACK_WINS
                                                                   : BOARDS_RESULT_WHITE_WINS;
      pairing->forfeit = TRUE;
    }

  return TRUE;
}

gboolean
boards_tournament_set_result (BoardsTournament *self,
                              guint round,
                              guint board,
                              BoardsResult result,
                              gboolean forfeit,
                              GError **error)
{
  BoardsPairing *pairing;

  g_return_val_if_fail (result <= BOARDS_RESULT_BOTH_LOSE, FALSE);

  if (round >= self->rounds->len ||
      board >= boards_tournament_get_round (self, round)->pairings->len)
    return fail (error, BOARDS_TOURNAMENT_ERROR_NOT_FOUND);
  if (self->finished && result == BOARDS_RESULT_NONE)
    return fail (error, BOARDS_TOURNAMENT_ERROR_FINISHED);

  pairing = boards_tournament_round_get_pairing (boards_tournament_get_round (self, round), board);
  pairing->result = result;
  pairing->forfeit = forfeit && result != BOARDS_RESULT_NONE && result != BOARDS_RESULT_DRAW;

  return TRUE;
}

/* Of a Swiss. The first round fixes it, so that later entries and withdrawals do not change it. */
static guint
count_planned_rounds (const BoardsTournament *self)
{
  const BoardsTournamentRound *first;

  if (self->settings.n_rounds > 0)
    return self->settings.n_rounds;
  if (self->rounds->len == 0)
    return boards_swiss_suggest_rounds (boards_tournament_count_active (self));

  first = boards_tournament_get_round (self, 0);
  return boards_swiss_suggest_rounds (BOARDS_N_SIDES * first->pairings->len + first->byes->len);
}

static guint
count_rounds_left (const BoardsTournament *self, const BoardsField *field)
{
  guint planned;

  if (self->finished)
    return 0;
  if (self->settings.system == BOARDS_SYSTEM_ROUND_ROBIN)
    return boards_round_robin_count_rounds_left (self, field);

  planned = MAX (count_planned_rounds (self), self->rounds->len);
  return MIN (planned - self->rounds->len, boards_field_count_rounds_left (field));
}

guint
boards_tournament_count_rounds (const BoardsTournament *self)
{
  g_autofree BoardsField *field = boards_field_new (self);

  return self->rounds->len + count_rounds_left (self, field);
}

static gboolean
check_next_round (const BoardsTournament *self, const BoardsField *field, GError **error)
{
  if (self->finished)
    return fail (error, BOARDS_TOURNAMENT_ERROR_FINISHED);
  if (boards_tournament_count_missing_results (self) > 0)
    return fail (error, BOARDS_TOURNAMENT_ERROR_RESULTS_MISSING);
  if (field->n_players < BOARDS_N_SIDES)
    return fail (error, BOARDS_TOURNAMENT_ERROR_TOO_FEW);
  if (count_rounds_left (self, field) == 0)
    return fail (error, BOARDS_TOURNAMENT_ERROR_ALL_PLAYED);
  if (self->settings.system == BOARDS_SYSTEM_SWISS && !boards_swiss_can_pair (field))
    return fail (error, BOARDS_TOURNAMENT_ERROR_NO_PAIRING);

  return TRUE;
}

gboolean
boards_tournament_check_next_round (const BoardsTournament *self, GError **error)
{
  g_autofree BoardsField *field = boards_field_new (self);

  return check_next_round (self, field, error);
}

static gboolean
has_used_opening (const BoardsTournament *self, guint number)
{
  for (guint i = 0; i < self->rounds->len; i++)
    if (boards_tournament_get_round (self, i)->opening == number)
      return TRUE;

  return FALSE;
}

/* An opening that an earlier round had is drawn again, unless there seems to be no other. */
static guint
draw_opening (const BoardsTournament *self)
{
  const BoardsOpening *opening;
  guint n_draws = 0;

  do
    opening = boards_opening_choice_draw (self->settings.opening, self->settings.rules);
  while (opening != NULL && has_used_opening (self, opening->number) &&
         ++n_draws < MAX_OPENING_DRAWS);

  return opening != NULL ? opening->number : 0;
}

gboolean
boards_tournament_start_round (BoardsTournament *self, GError **error)
{
  g_autofree BoardsField *field = boards_field_new (self);
  BoardsTournamentRound round;

  if (!check_next_round (self, field, error))
    return FALSE;

  boards_tournament_round_init (&round);
  round.opening = draw_opening (self);
  if (self->settings.system == BOARDS_SYSTEM_SWISS)
    boards_swiss_pair (field, count_rounds_left (self, field) == 1, &round);
  else
    boards_round_robin_pair (self, field, &round);

  g_array_append_val (self->rounds, round);
  return TRUE;
}

gboolean
boards_tournament_finish (BoardsTournament *self, GError **error)
{
  if (boards_tournament_count_missing_results (self) > 0)
    return fail (error, BOARDS_TOURNAMENT_ERROR_RESULTS_MISSING);

  self->finished = TRUE;
  return TRUE;
}

BoardsResult
boards_tournament_score_match (const BoardsMatchData *match)
{
  BoardsOutcome last = boards_game_get_final_outcome (boards_match_data_get_game (match));
  BoardsSeat winner;

  if (boards_match_data_get_state (match) != BOARDS_MATCH_OVER)
    return BOARDS_RESULT_NONE;
  if (boards_match_data_get_match_winner (match, &winner))
    return boards_result_win_for (boards_setup_get_side (&match->setup, winner, 0));

  return last.result == BOARDS_RESULT_BOTH_LOSE ? BOARDS_RESULT_BOTH_LOSE : BOARDS_RESULT_DRAW;
}
