/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-query.h"
#include "collection-helpers.h"

static const char club[] =
    "[White \"Ștefan Łuk\"] [Black \"D’Amico\"] [Event \"Coppa 10° turno\"] [Date \"2005.03.12\"]\n"
    "22-18 10-14 23-20 1-0\n"
    "[White \"d'amico\"] [Black \"Ana\"] [Event \"Coppa 1º turno\"] [Date \"13/2/2005\"]\n"
    "23-20 10-14 22-18 5-10 1/2-1/2\n"
    "[White \"Ana\"] [Event \"Coppa 21° turno\"] [Round \"7\"] 21-17 12-15 23-19 (22-18) 0-1\n"
    "[White \"LUK, Stefan\"] [Black \"D'Amico\"] [Date \"2004\"] 22-18 {again} 10-14 23-20 1-0\n"
    "[GameType \"20\"] *\n"
    "1. Qd2 *\n";

static const char *
name_in_italian (BoardsRules *rules, BoardsResult result)
{
  return result == BOARDS_RESULT_DRAW ? "Patta" : NULL;
}

static GListModel *
run (BoardsCollection *games, BoardsQuery query)
{
  g_autoptr (GAsyncResult) result = NULL;

  query.name_result = name_in_italian;
  boards_query_run_async (&query, games, NULL, keep_result, &result);
  return boards_query_run_finish (wait_for (&result), NULL);
}

static void
assert_found (BoardsQuery query, const char *numbers)
{
  g_autoptr (BoardsCollection) games = open_file ("club.pdn", club);
  g_autoptr (GListModel) found = run (games, query);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 1; i <= g_list_model_get_n_items (found); i++)
    g_string_append_printf (text, "%u", boards_file_entry_get_number (get_entry (found, i)));

  g_assert_cmpstr (text->str, ==, numbers);
}

static void
test_words (void)
{
  assert_found ((BoardsQuery){ " " }, "123456");
  assert_found ((BoardsQuery){ "amico  STEFAN" }, "14");
  assert_found ((BoardsQuery){ "D’Amico – Ana" }, "2");
  assert_found ((BoardsQuery){ "1° turno" }, "2");
  assert_found ((BoardsQuery){ "patt" }, "2");
  assert_found ((BoardsQuery){ "½–½" }, "2");
  assert_found ((BoardsQuery){ "0–1" }, "3");
  assert_found ((BoardsQuery){ "200" }, "124");
  assert_found ((BoardsQuery){ "28" }, "3");
  assert_found ((BoardsQuery){ "knight" }, "6");
}

static void
test_conditions (void)
{
  g_autoptr (BoardsParsedGame) transposed = read_game ("22-18 10-14 23-20 *");
  g_autoptr (BoardsParsedGame) variation = read_game ("21-17 12-15 22-18 *");

  assert_found ((BoardsQuery){ .player = "D'AMÌ" }, "124");
  assert_found ((BoardsQuery){ .player = "ana", .side = BOARDS_QUERY_AS_WHITE }, "3");
  assert_found ((BoardsQuery){ .player = "ana", .side = BOARDS_QUERY_AS_BLACK }, "2");
  assert_found ((BoardsQuery){ .results = BOARDS_QUERY_RESULT (BOARDS_RESULT_NONE) |
                                          BOARDS_QUERY_RESULT (BOARDS_RESULT_DRAW) },
                "256");
  assert_found ((BoardsQuery){ .opening = 28 }, "3");
  assert_found ((BoardsQuery){ .position = &transposed->end, .rules = get_italian () }, "124");
  assert_found ((BoardsQuery){ .position = &variation->end, .rules = get_italian () }, "");
  assert_found ((BoardsQuery){ .unique = TRUE }, "12356");
  assert_found ((BoardsQuery){ .words = "2004", .unique = TRUE }, "4");
}

static void
test_sort (void)
{
  assert_found ((BoardsQuery){ .descending = TRUE }, "654321");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_WHITE }, "324156");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_BLACK, .descending = TRUE }, "142356");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_RESULT }, "142356");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_DATE }, "421356");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_EVENT }, "213456");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_ROUND }, "312456");
  assert_found ((BoardsQuery){ .sort = BOARDS_SORT_LENGTH }, "612345");
}

static void
test_championship (void)
{
  g_autofree char *text = read_championship ();
  g_autoptr (BoardsCollection) games = NULL;
  g_autoptr (GListModel) first_round = NULL;
  g_autoptr (GListModel) draws = NULL;

  if (text == NULL)
    return;

  games = open_file ("championship.pdn", text);
  first_round = run (games, (BoardsQuery){ "1° turno" });
  draws = run (games, (BoardsQuery){ "patta" });
  g_assert_cmpuint (g_list_model_get_n_items (first_round), ==, 9);
  g_assert_cmpuint (g_list_model_get_n_items (draws), ==, 26);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/query/words", test_words);
  g_test_add_func ("/query/conditions", test_conditions);
  g_test_add_func ("/query/sort", test_sort);
  g_test_add_func ("/query/championship", test_championship);

  return g_test_run ();
}
