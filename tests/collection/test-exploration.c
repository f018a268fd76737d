/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-exploration.h"
#include "collection-helpers.h"

#define N_GAMES 120

static BoardsExploration *
explore (BoardsCollection *games, BoardsRules *rules, const BoardsPosition *position)
{
  g_autoptr (GAsyncResult) result = NULL;

  boards_explore_async (G_LIST_MODEL (games), rules, position, NULL, keep_result, &result);
  return boards_explore_finish (wait_for (&result), NULL);
}

static void
assert_moves (const char *text, const char *fen, guint n_games, const char *expected)
{
  g_autoptr (BoardsCollection) games = open_file ("games.pdn", text);
  g_autoptr (BoardsExploration) exploration = NULL;
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GArray) moves = NULL;
  BoardsPosition position;
  BoardsRules *rules = boards_registry_parse_position (get_italian (), fen, &position, NULL);

  exploration = explore (games, rules, &position);
  moves = boards_exploration_list_moves (exploration);
  for (guint i = 0; i < moves->len; i++)
    {
      const BoardsPlayedMove *played = &g_array_index (moves, BoardsPlayedMove, i);
      g_autofree char *move =
          boards_rules_format_move (rules, &position, &played->move, BOARDS_NOTATION_FULL);

      g_string_append_printf (found, "%s %u +%u =%u -%u;", move, played->score.n_games,
                              played->score.n_white_wins, played->score.n_draws,
                              played->score.n_black_wins);
    }

  g_assert_cmpstr (found->str, ==, expected);
  g_assert_cmpuint (boards_exploration_get_n_games (exploration), ==, n_games);
}

static void
test_scores (void)
{
  assert_moves ("21-17 1-0 22-18 (23-19) 0-1 22-18 1/2-1/2 22-18 0-0 1. Qd2 * [White \"A\"] *",
                "start", 5, "22-18 3 +0 =1 -1;21-17 1 +1 =0 -0;");
}

static void
test_repetition (void)
{
  assert_moves ("[FEN \"W:WK30:BK3\"] 30-26 3-7 26-30 7-3 30-26 3-7 26-30 7-3 30-27 1-0",
                "W:WK30:BK3", 1, "30-26 1 +1 =0 -0;30-27 1 +1 =0 -0;");
}

static void
test_ring (void)
{
  assert_moves ("[FEN \"W:WK22:B18,19,10,11\"] 22x15x6x13x22 1-0", "W:WK22:B18,19,10,11", 1,
                "22x15x6x13x22 1 +1 =0 -0;");
}

/* With a NULL `move`, whether the game has the position at all. */
static gboolean
replay (const BoardsRecord *record, const BoardsPosition *sought, const BoardsMove *move)
{
  BoardsPosition position = record->start;

  for (const BoardsNode *node = record->root->next;; node = node->next)
    {
      if (boards_position_same (&position, sought) &&
          (move == NULL || (node != NULL && boards_move_equal (&node->move, move))))
        return TRUE;
      if (node == NULL)
        return FALSE;

      boards_rules_apply (record->rules, &position, &node->move);
    }
}

static BoardsScore
count_by_replay (const GPtrArray *records, const BoardsPosition *position, const BoardsMove *move)
{
  BoardsScore score = { 0 };

  for (guint i = 0; i < records->len; i++)
    {
      const BoardsRecord *record = records->pdata[i];

      if (!replay (record, position, move))
        continue;

      score.n_games++;
      score.n_white_wins += record->result == BOARDS_RESULT_WHITE_WINS;
      score.n_draws += record->result == BOARDS_RESULT_DRAW;
      score.n_black_wins += record->result == BOARDS_RESULT_BLACK_WINS;
    }

  return score;
}

static void
compare_with_replay (BoardsCollection *games,
                     const GPtrArray *records,
                     BoardsRules *rules,
                     const BoardsPosition *position)
{
  g_autoptr (BoardsExploration) exploration = explore (games, rules, position);
  g_autoptr (GArray) found = boards_exploration_list_moves (exploration);
  BoardsMoveList legal;
  guint n_played = 0;

  g_assert_cmpuint (boards_exploration_get_n_games (exploration), ==,
                    count_by_replay (records, position, NULL).n_games);

  boards_rules_list_moves (rules, position, &legal);
  for (guint i = 0; i < legal.length; i++)
    n_played += count_by_replay (records, position, &legal.moves[i]).n_games > 0;
  g_assert_cmpuint (found->len, ==, n_played);

  for (guint i = 0; i < found->len; i++)
    {
      const BoardsPlayedMove *played = &g_array_index (found, BoardsPlayedMove, i);
      BoardsScore expected = count_by_replay (records, position, &played->move);

      g_assert_cmpmem (&played->score, sizeof expected, &expected, sizeof expected);
      g_assert_true (i == 0 || played[-1].score.n_games >= played->score.n_games);
    }
}

/* Few choices at each move make games meet and transpose. */
static void
test_agrees_with_replay (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (14);
  g_autoptr (GPtrArray) records = boards_record_array_new ();
  g_autoptr (BoardsCollection) games = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < N_GAMES; i++)
    g_ptr_array_add (records,
                     make_random_record (random, i % 3 == 0 ? get_queen_knight () : get_italian (),
                                         g_rand_int_range (random, 0, 20), 3));
  text = boards_write_records (records);
  games = open_file ("games.pdn", text);

  for (guint i = 0; i < N_GAMES; i += 5)
    {
      const BoardsRecord *record = records->pdata[i];
      BoardsPosition position = record->start;

      for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
        {
          boards_rules_apply (record->rules, &position, &node->move);
          compare_with_replay (games, records, record->rules, &position);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/exploration/scores", test_scores);
  g_test_add_func ("/exploration/repetition", test_repetition);
  g_test_add_func ("/exploration/ring", test_ring);
  g_test_add_func ("/exploration/agrees-with-replay", test_agrees_with_replay);

  return g_test_run ();
}
