/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-book.h"
#include "boards-italian-data.h"
#include "boards-italian-evaluation.h"
#include "boards-italian-hub.h"
#include "italian-fixtures.h"

#define ENDING_PIECES 6

static int
evaluate_afresh (const ItalianBoard *board)
{
  ItalianEvaluator evaluator;

  italian_evaluator_init (&evaluator, italian_get_weights ());
  return italian_evaluator_score (&evaluator, board);
}

static int
evaluate (const char *fen)
{
  ItalianBoard board = read_board (fen);

  return evaluate_afresh (&board);
}

static void
test_weights (void)
{
  g_assert_cmpuint (sizeof (ItalianWeights), <=, 2000000);
  g_assert_cmpint (ABS (evaluate ("start")), <, 20);
  g_assert_cmpint (evaluate ("W:W21-32:B1-11"), >, 50);
  g_assert_cmpint (evaluate ("W:W21,22,K30:B3,9,10"), ==, evaluate ("B:W23,24,30:BK3,11,12"));

  /* Material alone would not know that men on the back row keep the other side from crowning. */
  g_assert_cmpint (evaluate ("W:W21,22,23,24,30,32:B1,3,13,14,15,16"), >,
                   evaluate ("W:W21,22,23,24,25,26:B1,3,13,14,15,16"));
}

static void
test_weights_cannot_overflow (void)
{
  const ItalianWeights *weights = italian_get_weights ();
  const gint64 largest_sum = (gint64) ITALIAN_MAX_WEIGHT * ITALIAN_SUM_UNIT;
  const gint64 largest_weight = (gint64) ITALIAN_MAX_WEIGHT * ITALIAN_WEIGHT_UNIT;

  g_assert_cmpint (largest_sum * (ITALIAN_N_SQUARES + 1), <=, G_MAXINT16);
  g_assert_cmpint (largest_weight * ITALIAN_PRODUCT_UNIT * (ITALIAN_N_PRODUCTS + 1), <=, G_MAXINT);

  for (guint phase = 0; phase < ITALIAN_N_PHASES; phase++)
    {
      const ItalianNetwork *network = &weights->networks[phase];

      for (gsize i = 0; i < sizeof *network / sizeof (gint16); i++)
        g_assert_cmpint (ABS (((const gint16 *) network)[i]), <=,
                         i * sizeof (gint16) < sizeof network->rows ? largest_sum : largest_weight);
    }
}

static void
test_earlier_boards_change_no_score (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  ItalianEvaluator evaluator;

  italian_evaluator_init (&evaluator, italian_get_weights ());
  for (guint i = 0; i < 2000; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES, i % 11 / 10.0);
      ItalianBoard board = italian_board_from_position (&position);
      ItalianBoard white = italian_board_as_white (&board);
      int expected = evaluate_afresh (&board);

      g_assert_cmpint (italian_evaluator_score (&evaluator, &board), ==, expected);
      g_assert_cmpint (italian_evaluator_score (&evaluator, &white), ==, expected);
      g_assert_cmpint (italian_evaluator_score (&evaluator, &board), ==, expected);
    }
}

static void
test_features_stay_in_range (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 20000; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES, i % 11 / 10.0);
      ItalianBoard board = italian_board_from_position (&position);

      g_assert_cmpuint (italian_summary_input (&board), <, ITALIAN_N_INPUTS);
      g_assert_cmpuint (italian_board_phase (&board), <, ITALIAN_N_PHASES);
    }
}

static void
test_book (void)
{
  g_auto (GStrv) lines = g_strsplit (italian_get_data ("book.txt", NULL), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), >, 100);
  for (guint i = 1; *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) words = g_strsplit (lines[i], " ", -1);
      BoardsPosition position;
      ItalianBoard board;
      ItalianMoves moves;

      g_assert_true (italian_hub_parse_position (words[0], &position));
      board = italian_board_from_position (&position);
      italian_book_list_moves (&board, &moves);
      g_assert_cmpuint (moves.length, ==, g_strv_length (words) - 1);
    }
}

static gboolean
finds_first_move (BoardsEngine *engine, GArray *history, guint64 nodes)
{
  BoardsPosition position = g_array_index (history, BoardsPosition, 0);
  BoardsAnalysis analysis;

  boards_engine_think (engine, &position, 1, &(BoardsLimits){ .nodes = nodes }, NULL, NULL, NULL,
                       &analysis);
  boards_rules_apply (get_rules (), &position, analysis.lines[0].moves);
  return boards_position_same (&position, &g_array_index (history, BoardsPosition, 1));
}

static ItalianBoard
get_board (GArray *history, guint ply)
{
  return italian_board_from_position (&g_array_index (history, BoardsPosition, ply));
}

static gboolean
forces_every_reply (GArray *history)
{
  for (guint ply = 1; ply + 1 < history->len; ply += 2)
    {
      ItalianBoard board = get_board (history, ply);

      if (!italian_board_must_capture (&board))
        return FALSE;
    }

  return TRUE;
}

static void
check_puzzle (BoardsEngine *engine, const BoardsPuzzle *puzzle)
{
  g_autoptr (GArray) history = history_new (puzzle->position, puzzle->solution);
  ItalianBoard before = get_board (history, 0);
  ItalianBoard after = get_board (history, history->len - 1);
  guint64 nodes = 2000, max_nodes = 2000000;

  g_test_message ("%s", puzzle->id);
  g_assert_cmpuint (g_ascii_strtoull (puzzle->id, NULL, 16), ==,
                    (guint32) italian_board_hash (&before));
  g_assert_cmpint (after.turn, !=, before.turn);
  g_assert_cmpuint (italian_set_count (before.own), <=, italian_set_count (before.other));
  g_assert_cmpuint (italian_set_count (after.other), >, italian_set_count (after.own));
  g_assert_false (italian_board_must_capture (&after));

  /* The longest combinations are hard for the search as well. */
  if (forces_every_reply (history) && italian_board_count (&before) > ENDING_PIECES)
    nodes = max_nodes = history->len < 10 ? 20000 : 200000;

  for (; !finds_first_move (engine, history, nodes); nodes *= 10)
    g_assert_cmpuint (nodes, <, max_nodes);
}

static void
test_puzzles (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (get_rules ());
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint grade = 1;

  g_assert_cmpuint (info->n_puzzles, >=, 1000);
  for (guint i = 0; i < info->n_puzzles; i++)
    {
      BoardsPuzzle puzzle = info->get_puzzle (i);

      g_assert_true (g_hash_table_add (ids, (gpointer) puzzle.id));
      g_assert_cmpuint (puzzle.grade - grade, <=, 1);
      grade = puzzle.grade;
      if (puzzle.goal == BOARDS_GOAL_LINE)
        check_puzzle (engine, &puzzle);
    }

  g_assert_cmpuint (grade, ==, BOARDS_PUZZLE_MAX_GRADE);
}

static void
test_puzzles_are_varied (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (get_rules ());
  guint n_endings[2] = { 0 }, n_quiet[2] = { 0 }, n_forcing[2] = { 0 };
  guint lengths[BOARDS_PUZZLE_MAX_GRADE + 1] = { 0 }; /* A bit for each number of plies */

  for (guint i = 0; i < info->n_puzzles; i++)
    {
      BoardsPuzzle puzzle = info->get_puzzle (i);
      g_autoptr (GArray) history = history_new (puzzle.position, puzzle.solution);
      ItalianBoard start = get_board (history, 0), next = get_board (history, 1);

      lengths[puzzle.grade] |= 1U << (history->len - 1);
      if (italian_board_count (&start) <= ENDING_PIECES)
        n_endings[start.turn]++;
      else if (italian_board_must_capture (&next))
        n_forcing[start.turn]++;
      else
        n_quiet[start.turn]++;
    }

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    {
      g_assert_cmpuint (n_endings[side], >=, 100);
      g_assert_cmpuint (n_quiet[side], >=, 100);
      g_assert_cmpuint (n_forcing[side], >=, 100);
    }

  /* A grade is not a length: each has solutions of two moves and of three. */
  for (guint grade = 2; grade <= BOARDS_PUZZLE_MAX_GRADE; grade++)
    g_assert_cmphex (lengths[grade] & (1U << 3 | 1U << 5), ==, 1U << 3 | 1U << 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/data/weights", test_weights);
  g_test_add_func ("/italian/data/weights-cannot-overflow", test_weights_cannot_overflow);
  g_test_add_func ("/italian/data/earlier-boards", test_earlier_boards_change_no_score);
  g_test_add_func ("/italian/data/features-stay-in-range", test_features_stay_in_range);
  g_test_add_func ("/italian/data/book", test_book);
  g_test_add_func ("/italian/data/puzzles", test_puzzles);
  g_test_add_func ("/italian/data/puzzles-are-varied", test_puzzles_are_varied);

  return run_tests_with_empty_user_dir ();
}
