/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-book.h"
#include "boards-italian-data.h"
#include "boards-italian-evaluation.h"
#include "boards-italian-hub.h"
#include "italian-fixtures.h"

static int
evaluate (const char *fen)
{
  ItalianBoard board = read_board (fen);

  return italian_board_evaluate (&board, italian_get_weights ());
}

static void
test_weights (void)
{
  g_assert_cmpuint (ITALIAN_N_FEATURES * sizeof (ItalianWeight), <=, 2000000);
  g_assert_cmpint (ABS (evaluate ("start")), <, 20);
  g_assert_cmpint (evaluate ("W:W21-32:B1-11"), >, 50);
  g_assert_cmpint (evaluate ("W:W21,22,K30:B3,9,10"), ==, evaluate ("B:W23,24,30:BK3,11,12"));

  /* Material alone would not know that men on the back row keep the other side from crowning. */
  g_assert_cmpint (evaluate ("W:W21,22,23,24,30,32:B1,3,9,10,11,12"), >,
                   evaluate ("W:W21,22,23,24,25,26:B1,3,9,10,11,12"));
}

static void
check_feature (guint feature, gpointer user_data)
{
  g_assert_cmpuint (feature, <, ITALIAN_N_FEATURES);
}

static void
test_features_stay_in_range (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);

  for (guint i = 0; i < 20000; i++)
    {
      BoardsPosition position = make_random_position (rand, ITALIAN_MAX_PIECES, i % 11 / 10.0);
      ItalianBoard board = italian_board_from_position (&position);

      italian_board_visit_features (&board, check_feature, NULL);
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

static void
check_puzzle (BoardsEngine *engine, const BoardsPuzzle *puzzle)
{
  g_autoptr (GArray) history = history_new (puzzle->position, puzzle->solution);
  BoardsPosition start = read_position (puzzle->position);
  ItalianBoard before = italian_board_from_position (&start);
  ItalianBoard after = italian_board_from_position (history_last (history));
  BoardsAnalysis analysis;

  g_test_message ("%s", puzzle->id);
  g_assert_cmpint (after.turn, !=, before.turn);
  g_assert_cmpuint (italian_set_count (before.own), <=, italian_set_count (before.other));
  g_assert_cmpuint (italian_set_count (after.other), >, italian_set_count (after.own));
  g_assert_false (italian_board_must_capture (&after));

  /* The longest combinations are hard for the search as well. */
  boards_engine_think (
      engine, &start, 1,
      &(BoardsLimits){ .nodes = puzzle->grade < BOARDS_PUZZLE_MAX_GRADE ? 20000 : 200000 }, NULL,
      NULL, NULL, &analysis);
  boards_rules_apply (get_rules (), &start, analysis.lines[0].moves);
  g_assert_true (boards_position_same (&start, &g_array_index (history, BoardsPosition, 1)));
}

static void
test_puzzles (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (get_rules ());
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (get_rules ());
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint grade = 1;

  g_assert_cmpuint (info->n_puzzles, >=, 200);
  for (guint i = 0; i < info->n_puzzles; i++)
    {
      g_assert_true (g_hash_table_add (ids, (gpointer) info->puzzles[i].id));
      g_assert_cmpuint (info->puzzles[i].grade - grade, <=, 1);
      grade = info->puzzles[i].grade;
      if (info->puzzles[i].goal == BOARDS_GOAL_LINE)
        check_puzzle (engine, &info->puzzles[i]);
    }

  g_assert_cmpuint (grade, ==, BOARDS_PUZZLE_MAX_GRADE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/data/weights", test_weights);
  g_test_add_func ("/italian/data/features-stay-in-range", test_features_stay_in_range);
  g_test_add_func ("/italian/data/book", test_book);
  g_test_add_func ("/italian/data/puzzles", test_puzzles);

  return run_tests_with_empty_user_dir ();
}
