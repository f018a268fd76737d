/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tournament-fixture.h"

BoardsTournament *
tournament_of (BoardsSystem system, guint n_entrants, guint n_rounds)
{
  BoardsTournament *tournament =
      boards_tournament_new (&(BoardsTournamentSettings){ italian (), system, n_rounds });

  for (guint i = 0; i < n_entrants; i++)
    {
      BoardsEntrant entrant = { 0 };

      g_snprintf (entrant.name, sizeof entrant.name, "%u", i + 1);
      g_array_append_val (tournament->entrants, entrant);
    }

  return tournament;
}

static BoardsTournamentRound *
get_last_round (const BoardsTournament *tournament)
{
  return boards_tournament_get_round (tournament, tournament->rounds->len - 1);
}

BoardsTournamentRound *
start_round (BoardsTournament *tournament)
{
  g_autoptr (GError) error = NULL;

  boards_tournament_start_round (tournament, &error);
  g_assert_no_error (error);

  return get_last_round (tournament);
}

void
give_results (BoardsTournament *tournament, const char *results)
{
  static const char letters[] = "*WBD0";

  for (guint board = 0; results[board] != '\0'; board++)
    g_assert_true (boards_tournament_set_result (tournament, tournament->rounds->len - 1, board,
                                                 strchr (letters, results[board]) - letters, FALSE,
                                                 NULL));
}

void
give_random_results (BoardsTournament *tournament, GRand *rand)
{
  const BoardsTournamentRound *round = get_last_round (tournament);

  for (guint board = 0; board < round->pairings->len; board++)
    {
      gboolean forfeit = g_rand_int_range (rand, 0, 20) == 0;
      BoardsResult result = g_rand_int_range (rand, BOARDS_RESULT_WHITE_WINS,
                                              BOARDS_RESULT_BOTH_LOSE + (forfeit ? 1 : 0));

      if (boards_tournament_round_get_pairing (round, board)->result == BOARDS_RESULT_NONE)
        g_assert_true (boards_tournament_set_result (tournament, tournament->rounds->len - 1, board,
                                                     result, forfeit, NULL));
    }
}

void
assert_pairings (const BoardsTournament *tournament, const char *expected)
{
  const BoardsTournamentRound *round = get_last_round (tournament);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint board = 0; board < round->pairings->len; board++)
    {
      const guint *pair = boards_tournament_round_get_pairing (round, board)->entrants;

      g_string_append_printf (text, "%s%s-%s", board > 0 ? " " : "",
                              boards_tournament_get_entrant (tournament, pair[0])->name,
                              boards_tournament_get_entrant (tournament, pair[1])->name);
    }

  g_assert_cmpstr (text->str, ==, expected);
}
