/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole tournaments with random results, checked against a record that the test keeps itself. */

#include "tournament-fixture.h"

typedef struct
{
  BoardsTournament *tournament;
  guint8 met[BOARDS_MAX_ENTRANTS][BOARDS_MAX_ENTRANTS];
  guint byes[BOARDS_MAX_ENTRANTS];
  int balance[BOARDS_MAX_ENTRANTS];
  int streak[BOARDS_MAX_ENTRANTS];
  int worst_balance, worst_streak;
} Run;

static gboolean
is_active (const Run *run, guint entrant)
{
  return !boards_tournament_get_entrant (run->tournament, entrant)->withdrawn;
}

static void
count_colour (Run *run, guint entrant, int colour)
{
  run->balance[entrant] += colour;
  run->streak[entrant] = colour + (run->streak[entrant] * colour > 0 ? run->streak[entrant] : 0);
  run->worst_balance = MAX (run->worst_balance, ABS (run->balance[entrant]));
  run->worst_streak = MAX (run->worst_streak, ABS (run->streak[entrant]));
}

/* Everybody who is active has one place, and nobody meets again. */
static void
record_round (Run *run, const BoardsTournamentRound *round)
{
  guint places[BOARDS_MAX_ENTRANTS] = { 0 };

  g_assert_cmpuint (round->pairings->len, >, 0);
  for (guint board = 0; board < round->pairings->len; board++)
    {
      const BoardsPairing *pairing = boards_tournament_round_get_pairing (round, board);

      for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
        {
          places[pairing->entrants[side]]++;
          g_assert_cmpuint (run->met[pairing->entrants[side]][pairing->entrants[!side]]++, ==, 0);
          if (!pairing->forfeit)
            count_colour (run, pairing->entrants[side], side == BOARDS_WHITE ? 1 : -1);
        }
    }

  for (guint i = 0; i < round->byes->len; i++)
    {
      places[g_array_index (round->byes, guint, i)]++;
      run->byes[g_array_index (round->byes, guint, i)]++;
    }

  for (guint i = 0; i < run->tournament->entrants->len; i++)
    g_assert_cmpuint (places[i], ==, is_active (run, i));
}

static void
change_field (Run *run, GRand *rand)
{
  BoardsTournament *tournament = run->tournament;
  guint entrant = g_rand_int_range (rand, 0, (int) tournament->entrants->len);

  if (g_rand_int_range (rand, 0, 4) == 0 && tournament->entrants->len < BOARDS_MAX_ENTRANTS)
    g_assert_true (boards_tournament_enter (tournament, "Late", FALSE, NULL, NULL));
  if (g_rand_int_range (rand, 0, 4) == 0)
    g_assert_true (
        boards_tournament_set_withdrawn (tournament, entrant, is_active (run, entrant), NULL));
}

static void
assert_all_have_met (const Run *run)
{
  for (guint a = 0; a < run->tournament->entrants->len; a++)
    for (guint b = 0; b < a; b++)
      g_assert_true (run->met[a][b] || !is_active (run, a) || !is_active (run, b));
}

static void
test_berger_tables (void)
{
  /* The published table for five or six players */
  const char *const table[] = { "1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3",
                                "3-6 4-2 5-1" };
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, 6, 0);

  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    {
      g_assert_cmpuint (boards_tournament_count_rounds (tournament), ==, 5);
      start_round (tournament);
      assert_pairings (tournament, table[i]);
      give_results (tournament, "WDB");
    }
}

static void
test_round_robin (void)
{
  for (guint n = 2; n <= BOARDS_MAX_ENTRANTS; n++)
    {
      g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, n, 0);
      g_autofree char *draws = g_strnfill (n / 2, 'D');
      Run run = { tournament };

      while (boards_tournament_start_round (tournament, NULL))
        {
          give_results (tournament, draws);
          record_round (&run,
                        boards_tournament_get_round (tournament, tournament->rounds->len - 1));
        }

      assert_all_have_met (&run);
      g_assert_cmpuint (tournament->rounds->len, ==, n - 1 + n % 2);
      g_assert_cmpint (run.worst_streak, <=, 2);
      for (guint i = 0; i < n; i++)
        {
          g_assert_cmpuint (run.byes[i], ==, n % 2);
          g_assert_cmpint (ABS (run.balance[i]), ==, 1 - n % 2);
        }
    }
}

static void
test_round_robin_with_changes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint n = 2; n <= BOARDS_MAX_ENTRANTS; n = n < 24 ? n + 1 : n + 103)
    {
      g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, n, 0);
      Run run = { tournament };
      guint promised = 0;

      /* The largest field stops early, for the sake of time. */
      while ((n <= 24 || tournament->rounds->len < 12) &&
             boards_tournament_start_round (tournament, NULL))
        {
          give_random_results (tournament, rand);
          record_round (&run,
                        boards_tournament_get_round (tournament, tournament->rounds->len - 1));
          if (tournament->rounds->len <= 8)
            {
              change_field (&run, rand);
              promised = boards_tournament_count_rounds (tournament);
            }
        }

      if (n <= 24)
        assert_all_have_met (&run);
      g_assert_cmpuint (tournament->rounds->len, <=, promised + 2);
      for (guint i = 0; i < tournament->entrants->len; i++)
        g_assert_cmpint (ABS (run.balance[i]), <=, 3);
    }
}

static void
test_round_robin_late_entry_plays_at_once (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, 4, 0);

  start_round (tournament);
  give_results (tournament, "WW");
  boards_tournament_enter (tournament, "Late", FALSE, NULL, NULL);

  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpuint (boards_tournament_count_rounds (tournament), ==, 5);
      g_assert_nonnull (boards_tournament_round_find (start_round (tournament), 4, NULL));
      give_results (tournament, "WW");
    }
  g_assert_false (boards_tournament_check_next_round (tournament, NULL));
}

static void
test_swiss_first_round (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 9, 0);

  g_assert_true (boards_tournament_round_has_bye (start_round (tournament), 8));
  assert_pairings (tournament, "1-5 6-2 3-7 8-4");
  g_assert_cmpuint (boards_tournament_count_rounds (tournament), ==, 4);
}

/* Without the changes, winners meet winners, so at most one player wins every game. */
static void
play_swiss (guint n, gboolean with_changes, GRand *rand)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, n, 0);
  guint n_rounds = boards_tournament_count_rounds (tournament);
  g_autoptr (GArray) standings = NULL;
  Run run = { tournament };

  while (boards_tournament_start_round (tournament, NULL))
    {
      const BoardsTournamentRound *round =
          boards_tournament_get_round (tournament, tournament->rounds->len - 1);

      g_assert_cmpuint (round->byes->len, ==, boards_tournament_count_active (tournament) % 2);
      give_random_results (tournament, rand);
      record_round (&run, round);
      if (with_changes)
        change_field (&run, rand);
    }

  if (with_changes && n < 10)
    return;

  g_assert_cmpuint (tournament->rounds->len, ==, n_rounds);
  g_assert_cmpint (run.worst_balance, <=, 2);
  g_assert_cmpint (run.worst_streak, <=, 2);
  for (guint i = 0; i < tournament->entrants->len; i++)
    g_assert_cmpuint (run.byes[i], <=, 1);

  standings = boards_standings_new (tournament);
  if (!with_changes)
    g_assert_cmpuint (g_array_index (standings, BoardsStanding, 1).points, <,
                      (guint64) BOARDS_WIN_POINTS * n_rounds);
}

static void
test_swiss (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint n = 2; n <= BOARDS_MAX_ENTRANTS; n++)
    {
      play_swiss (n, FALSE, rand);
      play_swiss (n, TRUE, rand);
    }
}

#define IMPOSSIBLE G_MAXUINT

/* Of all ways to pair the entrants in `set`, the fewest earlier byes of whoever sits out. */
static guint
find_fewest_byes (const Run *run, guint set, gboolean has_bye)
{
  guint first = g_bit_nth_lsf (set, -1), rest = set & (set - 1), fewest = IMPOSSIBLE;

  if (set == 0)
    return 0;
  if (has_bye && find_fewest_byes (run, rest, FALSE) != IMPOSSIBLE)
    fewest = run->byes[first];

  for (guint other = first + 1; rest >> other != 0; other++)
    if ((rest & (1u << other)) && !run->met[first][other])
      {
        guint found = find_fewest_byes (run, rest & ~(1u << other), has_bye);

        fewest = MIN (fewest, found);
      }

  return fewest;
}

/* Returns whether the tournament ended for want of a pairing. */
static gboolean
exhaust_swiss (guint n, GRand *rand)
{
  g_autoptr (BoardsTournament) tournament =
      tournament_of (BOARDS_SYSTEM_SWISS, n, BOARDS_MAX_SWISS_ROUNDS);
  g_autoptr (GError) error = NULL;
  Run run = { tournament };

  while (TRUE)
    {
      guint n_active = boards_tournament_count_active (tournament), set = 0, fewest;
      const BoardsTournamentRound *round;

      for (guint i = 0; i < tournament->entrants->len; i++)
        set |= (guint) is_active (&run, i) << i;
      fewest = n_active < 2 ? IMPOSSIBLE : find_fewest_byes (&run, set, n_active % 2 == 1);

      g_assert_cmpint (boards_tournament_check_next_round (tournament, NULL), ==,
                       fewest != IMPOSSIBLE);
      if (fewest == IMPOSSIBLE)
        break;

      round = start_round (tournament);
      if (round->byes->len > 0)
        g_assert_cmpuint (run.byes[g_array_index (round->byes, guint, 0)], ==, fewest);
      give_random_results (tournament, rand);
      record_round (&run, round);
      if (tournament->entrants->len < 10)
        change_field (&run, rand);
    }

  g_assert_false (boards_tournament_start_round (tournament, &error));
  return error->code == BOARDS_TOURNAMENT_ERROR_NO_PAIRING;
}

static void
test_swiss_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  guint n_dead_ends = 0;

  for (guint i = 0; i < 270; i++)
    n_dead_ends += exhaust_swiss (2 + i % 9, rand);

  g_assert_cmpuint (n_dead_ends, >, 0);
}

/* Three rounds of six players can leave two triangles, in which no fourth is possible. */
static void
test_swiss_looks_ahead (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 6, 5);

      for (guint round = 0; round < 5; round++)
        {
          start_round (tournament);
          give_random_results (tournament, rand);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/round-robin/berger-tables", test_berger_tables);
  g_test_add_func ("/round-robin/sizes", test_round_robin);
  g_test_add_func ("/round-robin/with-changes", test_round_robin_with_changes);
  g_test_add_func ("/round-robin/late-entry", test_round_robin_late_entry_plays_at_once);
  g_test_add_func ("/swiss/first-round", test_swiss_first_round);
  g_test_add_func ("/swiss/sizes", test_swiss);
  g_test_add_func ("/swiss/against-brute-force", test_swiss_against_brute_force);
  g_test_add_func ("/swiss/looks-ahead", test_swiss_looks_ahead);

  return g_test_run ();
}
