/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-tournament-json.h"
#include "tournament-fixture.h"

#define assert_refused(call, code)                                                   \
  G_STMT_START                                                                       \
  {                                                                                  \
    g_autoptr (GError) error = NULL;                                                 \
    g_assert_false (call);                                                           \
    g_assert_error (error, BOARDS_TOURNAMENT_ERROR, BOARDS_TOURNAMENT_ERROR_##code); \
  }                                                                                  \
  G_STMT_END

/* Each as "rank name points games tie/breaks". */
static void
assert_standings (const BoardsTournament *tournament, const char *expected)
{
  g_autoptr (GArray) standings = boards_standings_new (tournament);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < standings->len; i++)
    {
      const BoardsStanding *row = &g_array_index (standings, BoardsStanding, i);

      g_string_append_printf (text, "%s%u. %s %u %u %u/%u/%u", i > 0 ? ", " : "", row->rank,
                              boards_tournament_get_entrant (tournament, row->entrant)->name,
                              row->points, row->games, row->tie_breaks[0], row->tie_breaks[1],
                              row->tie_breaks[2]);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_entries (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 124, 0);
  const char *const typed[] = { " Ana ", "ANA", "ăăăăăăăăăăăăăăăăăăăă", "ăăăăăăăăăăăăăăăăăăăă" };
  const char *const kept[] = { "Ana", "ANA 2", "ăăăăăăăăăăăăăăăăăăăă", "ăăăăăăăăăăăăăăăăăă 2" };
  guint entrant;

  assert_refused (boards_tournament_enter (tournament, "a\nb", TRUE, NULL, &error), BAD_NAME);
  for (guint i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      g_assert_true (boards_tournament_enter (tournament, typed[i], TRUE, &entrant, NULL));
      g_assert_cmpstr (boards_tournament_get_entrant (tournament, entrant)->name, ==, kept[i]);
    }
  assert_refused (boards_tournament_enter (tournament, "Ion", TRUE, NULL, &error), FULL);

  boards_tournament_set_withdrawn (tournament, 7, TRUE, NULL);
  g_assert_true (boards_tournament_enter (tournament, "Ion", TRUE, &entrant, NULL));
  g_assert_cmpuint (entrant, ==, 7);

  start_round (tournament);
  boards_tournament_set_withdrawn (tournament, 7, TRUE, NULL);
  assert_refused (boards_tournament_enter (tournament, "Eva", TRUE, NULL, &error), FULL);
}

static void
test_renaming (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 0, 0);

  boards_tournament_enter (tournament, "Ana", FALSE, NULL, NULL);
  boards_tournament_enter (tournament, "ion", TRUE, NULL, NULL);
  assert_refused (boards_tournament_rename (tournament, 0, "Eva", &error), NOT_FOUND);
  assert_refused (boards_tournament_rename (tournament, 2, "Eva", &error), NOT_FOUND);
  assert_refused (boards_tournament_rename (tournament, 1, " ", &error), BAD_NAME);
  g_assert_cmpstr (boards_tournament_get_entrant (tournament, 1)->name, ==, "ion");

  g_assert_true (boards_tournament_rename (tournament, 1, " Ion ", NULL));
  g_assert_cmpstr (boards_tournament_get_entrant (tournament, 1)->name, ==, "Ion");
  g_assert_true (boards_tournament_rename (tournament, 1, "ana", NULL));
  g_assert_cmpstr (boards_tournament_get_entrant (tournament, 1)->name, ==, "ana 2");
}

static void
test_course (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, 1, 0);

  assert_refused (boards_tournament_start_round (tournament, &error), TOO_FEW);
  boards_tournament_enter (tournament, "2", FALSE, NULL, NULL);
  start_round (tournament);
  assert_refused (boards_tournament_start_round (tournament, &error), RESULTS_MISSING);
  assert_refused (boards_tournament_finish (tournament, &error), RESULTS_MISSING);
  assert_refused (
      boards_tournament_set_result (tournament, 0, 1, BOARDS_RESULT_DRAW, FALSE, &error),
      NOT_FOUND);
  assert_refused (boards_tournament_set_withdrawn (tournament, 2, TRUE, &error), NOT_FOUND);

  boards_tournament_set_withdrawn (tournament, 0, TRUE, NULL);
  assert_standings (tournament, "1. 2 2 1 0/0/1, 2. 1 0 1 0/0/0");
  boards_tournament_set_withdrawn (tournament, 0, FALSE, NULL);
  assert_refused (boards_tournament_start_round (tournament, &error), ALL_PLAYED);

  g_assert_true (boards_tournament_finish (tournament, NULL));
  assert_refused (boards_tournament_enter (tournament, "3", FALSE, NULL, &error), FINISHED);
  assert_refused (
      boards_tournament_set_result (tournament, 0, 0, BOARDS_RESULT_NONE, FALSE, &error), FINISHED);
  give_results (tournament, "D");
  assert_standings (tournament, "1. 1 1 1 1/1/0, 1. 2 1 1 1/1/0");
}

static void
test_round_robin_tie_breaks (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, 4, 0);
  const char *const results[] = { "WW", "WB", "BB" }; /* 1-4 2-3, 4-3 1-2, 2-4 3-1 */

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    {
      start_round (tournament);
      give_results (tournament, results[i]);
    }
  assert_standings (tournament, "1. 1 4 3 2/8/2, 1. 2 4 3 2/8/2, 1. 4 4 3 2/8/2, 4. 3 0 3 0/0/0");

  /* A correction of the second round: 3 beat 4. */
  boards_tournament_set_result (tournament, 1, 0, BOARDS_RESULT_BLACK_WINS, FALSE, NULL);
  assert_standings (tournament, "1. 2 4 3 2/12/2, 2. 1 4 3 0/8/2, 3. 3 2 3 2/4/1, 4. 4 2 3 0/8/1");
}

static void
test_swiss_tie_breaks (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 6, 0);

  boards_tournament_set_withdrawn (tournament, 5, TRUE, NULL);
  start_round (tournament);
  assert_pairings (tournament, "1-3 4-2");
  give_results (tournament, "W0");
  assert_standings (tournament, "1. 5 2 0 2/4/0, 2. 1 2 1 0/0/1, 3. 3 0 1 2/0/0, "
                                "4. 2 0 1 0/0/0, 4. 4 0 1 0/0/0");
}

static void
test_openings (void)
{
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_ROUND_ROBIN, 10, 0);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_random_set_seed (1);
  tournament->settings.opening = (BoardsOpeningChoice){ BOARDS_OPENING_TABLE, .table = 'B' };
  for (guint i = 0; i < 9; i++)
    {
      const BoardsOpening *opening =
          boards_opening_lookup (italian (), start_round (tournament)->opening);

      g_assert_nonnull (strchr (opening->tables, 'B'));
      g_assert_true (g_hash_table_add (seen, (gpointer) opening));
      give_results (tournament, "DDDDD");
    }
}

static BoardsResult
score_chase (BoardsSide first_side, const char *first_round, const char *second_round)
{
  g_autoptr (BoardsMatchData) match = NULL;
  BoardsSetup setup;

  boards_setup_init (&setup, queen_knight ());
  setup.side = first_side;
  match = boards_match_data_new (&setup);
  play (boards_match_data_get_game (match), first_round);
  g_assert_cmpint (boards_tournament_score_match (match), ==, BOARDS_RESULT_NONE);
  boards_match_data_begin_round (match);
  play (boards_match_data_get_game (match), second_round);

  return boards_tournament_score_match (match);
}

static void
test_match_of_two_rounds (void)
{
  const char *quick = "d1d2 e5d3 d2d3", *slow = "d1d2 e5f7 d2d5 f7d6 d5d6", *lost = "d1d3 e5d3";

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      g_assert_cmpint (score_chase (side, quick, slow), ==, BOARDS_RESULT_WHITE_WINS);
      g_assert_cmpint (score_chase (side, slow, quick), ==, BOARDS_RESULT_BLACK_WINS);
      g_assert_cmpint (score_chase (side, slow, slow), ==, BOARDS_RESULT_DRAW);
      g_assert_cmpint (score_chase (side, slow, lost), ==, BOARDS_RESULT_WHITE_WINS);
    }
}

static void
test_json_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BoardsTournament) tournament = tournament_of (BOARDS_SYSTEM_SWISS, 41, 6);

  tournament->settings.control = (BoardsTimeControl){ 300, 3 };
  tournament->settings.opening.kind = BOARDS_OPENING_BALANCED;
  boards_tournament_enter (tournament, "\"Ț\" <b>", TRUE, NULL, NULL);

  /* One that was read goes on exactly as the original does. */
  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (JsonObject) written = boards_tournament_write (tournament);
      g_autoptr (BoardsTournament) read = boards_tournament_read (written, NULL);
      g_autoptr (BoardsTournament) copy = boards_tournament_copy (read);
      g_autoptr (JsonObject) expected = NULL, found = NULL;

      start_round (copy)->opening = start_round (tournament)->opening;
      expected = boards_tournament_write (tournament);
      found = boards_tournament_write (copy);
      g_assert_true (json_object_equal (expected, found));
      g_assert_true (boards_tournament_get_entrant (copy, 41)->wooden);

      boards_tournament_set_withdrawn (tournament, i, TRUE, NULL);
      give_random_results (tournament, rand);
    }
}

static void
test_json_faults (void)
{
  const char *good = "{'game':'italian','system':'swiss','swiss-rounds':3,'opening':'table-A',"
                     "'clock':{'seconds':60,'increment':1},'finished':true,"
                     "'entrants':[{'name':'A','wooden':true},{'name':'B'},{'name':'C'}],'rounds':["
                     "{'games':[[0,1,'1-0',true]],'byes':[2],'opening':5},"
                     "{'games':[[2,0,'0-1']],'byes':[1]}]}";
  const char *const faults[][3] = {
    { "'A'", "'Z'", NULL },
    { "italian", "chess", "game" },
    { "italian", "queen-knight", "clock" },
    { "'swiss'", "4", "system" },
    { ":3", ":31", "swiss-rounds" },
    { ":60", ":-1", "clock" },
    { "table-A", "table-Z", "opening" },
    { ":5", ":5000", "opening" },
    { "'B'", "'a'", "entrants" },
    { "'B'", "'\\n'", "entrants" },
    { "{'name':'B'}", "null", "entrants" },
    { "'wooden':true", "'wooden':1", "entrants" },
    { "'rounds'", "'other'", "rounds" },
    { "[0,1,", "[0,0,", "games" },
    { "[0,1,", "[0,3,", "games" },
    { "[0,1,", "[0,1.5,", "games" },
    { "[2,0,", "[1,0,", "games" },
    { "'1-0'", "'1/2-1/2'", "games" },
    { "'0-1'", "'won'", "games" },
    { "[[2,0,'0-1']]", "[]", "games" },
    { "[[2,0,'0-1']]", "[[2]]", "games" },
    { "[2]", "[0]", "byes" },
    { "'0-1'", "'*'", "finished" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = g_string_new (good);
      g_autofree char *quoted = g_strconcat ("“", faults[i][2], "”", NULL);
      g_autoptr (BoardsTournament) tournament = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (JsonNode) node = NULL;

      g_assert_cmpuint (g_string_replace (text, faults[i][0], faults[i][1], 1), ==, 1);
      node = json_from_string (g_strdelimit (text->str, "'", '"'), NULL);
      tournament = boards_tournament_read (json_node_get_object (node), &error);

      g_assert_true ((tournament != NULL) == (faults[i][2] == NULL));
      if (tournament == NULL)
        g_assert_nonnull (strstr (error->message, quoted));
    }

  assert_refused (boards_tournament_read (NULL, &error), BAD_DATA);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tournament/entries", test_entries);
  g_test_add_func ("/tournament/renaming", test_renaming);
  g_test_add_func ("/tournament/course", test_course);
  g_test_add_func ("/tournament/round-robin-tie-breaks", test_round_robin_tie_breaks);
  g_test_add_func ("/tournament/swiss-tie-breaks", test_swiss_tie_breaks);
  g_test_add_func ("/tournament/openings", test_openings);
  g_test_add_func ("/tournament/match-of-two-rounds", test_match_of_two_rounds);
  g_test_add_func ("/tournament/json-round-trip", test_json_round_trip);
  g_test_add_func ("/tournament/json-faults", test_json_faults);

  return g_test_run ();
}
