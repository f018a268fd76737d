/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-attempt.h"
#include "boards-registry.h"
#include "coach-fixture.h"

static const BoardsPuzzle catch_in_four = { "chase", QUEEN_KNIGHT_START,
                                            "d1d2 e5f7 d2d5 f7h8 d5f5 h8g6 f5g6", 4 };

/* Either 26 or 27 can take the two men. */
static const BoardsPuzzle combination = { "shot", "W:W21,22,26,27,29,31:B1,4,13,14",
                                          "22-18 13x22 27x18x11", 1 };

static BoardsAttempt *
begin (const BoardsPuzzle *puzzle)
{
  g_autoptr (GError) error = NULL;
  BoardsAttempt *attempt =
      boards_attempt_new (example_read (puzzle->position, "").rules, puzzle, &error);

  g_assert_no_error (error);
  return attempt;
}

static gboolean
try_move (BoardsAttempt *attempt, BoardsMove move)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  BoardsLine refutation;
  gboolean right;

  boards_attempt_try_async (attempt, &move, NULL, keep_result, &result);
  wait_for_result (&result);
  right = boards_attempt_try_finish (attempt, result, &refutation, &error);

  g_assert_no_error (error);
  g_assert_true (right || boards_move_equal (&refutation.moves[0], &move));
  return right;
}

static gboolean
try_text (BoardsAttempt *attempt, const char *text)
{
  BoardsGame *game = boards_attempt_get_game (attempt);
  BoardsMove move;

  g_assert_true (boards_rules_parse_move (boards_game_get_rules (game),
                                          boards_game_get_position (game), text, &move, NULL));
  return try_move (attempt, move);
}

static void
follow_hints (BoardsAttempt *attempt)
{
  while (!boards_attempt_is_solved (attempt))
    g_assert_true (try_move (attempt, boards_attempt_take_hint (attempt)->moves[0]));
}

static void
test_every_puzzle_plays (void)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      const BoardsGameInfo *info = boards_rules_get_info (boards_registry_get_game (i));
      g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

      for (guint j = 0; j < info->n_puzzles; j++)
        {
          const BoardsPuzzle *puzzle = &info->puzzles[j];
          g_autoptr (BoardsAttempt) attempt = begin (puzzle);

          g_assert_true (g_hash_table_add (ids, (gpointer) puzzle->id));
          g_assert_cmpuint (puzzle->grade, >=, j > 0 ? info->puzzles[j - 1].grade : 1);
          g_assert_cmpuint (puzzle->grade, <=, BOARDS_PUZZLE_MAX_GRADE);
          follow_hints (attempt);
        }
    }
}

/* At each turn of each line the solver agrees on how many moves the queen still needs. */
static void
test_queen_knight_grades (void)
{
  BoardsRules *rules = boards_registry_find_game ("queen-knight", NULL);
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (rules);
  guint counts[BOARDS_PUZZLE_MAX_GRADE + 1] = { 0 };

  for (guint i = 0; i < info->n_puzzles; i++)
    {
      Example example = example_read (info->puzzles[i].position, info->puzzles[i].solution);
      guint grade = info->puzzles[i].grade;

      counts[grade]++;
      g_assert_cmpuint (example.line.n_moves, ==, 2 * grade - 1);

      for (guint ply = 0; ply < example.line.n_moves; ply++)
        {
          BoardsSolution solution = boards_engine_solve (engine, &example.position);

          g_assert_cmpint (solution.verdict, ==,
                           ply % 2 == 0 ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS);
          g_assert_cmpuint (solution.distance, ==, grade - (ply + 1) / 2);
          boards_rules_apply (rules, &example.position, &example.line.moves[ply]);
        }

      g_assert_cmpint (boards_rules_get_outcome (rules, &example.position, 1).result, ==,
                       BOARDS_RESULT_WHITE_WINS);
    }

  for (guint grade = 1; grade <= BOARDS_PUZZLE_MAX_GRADE; grade++)
    g_assert_cmpuint (counts[grade], ==, 5);
}

static void
test_wrong_moves_cost_stars (void)
{
  g_autoptr (BoardsAttempt) attempt = begin (&catch_in_four);
  g_autofree char *task = boards_attempt_describe_task (attempt);

  g_assert_cmpstr (task, ==, "Catch the knight in 4 moves.");
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);

  g_assert_false (try_text (attempt, "d5"));
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 2);
  g_assert_false (try_text (attempt, "d3"));
  g_assert_false (try_text (attempt, "a1"));
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 1);
  g_assert_cmpuint (boards_game_get_n_plies (boards_attempt_get_game (attempt)), ==, 0);
}

static void
test_hints_cost_stars (void)
{
  g_autoptr (BoardsAttempt) attempt = begin (&catch_in_four);

  boards_attempt_take_hint (attempt);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 2);
  boards_attempt_take_hint (attempt);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 1);
}

static void
test_equally_quick_catch (void)
{
  g_autoptr (BoardsAttempt) attempt = begin (&catch_in_four);
  BoardsGame *game = boards_attempt_get_game (attempt);

  g_assert_true (try_text (attempt, "d6"));
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 2);

  follow_hints (attempt);
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 7);
  g_assert_cmpint (boards_game_get_outcome (game).result, ==, BOARDS_RESULT_WHITE_WINS);
}

static void
test_equally_good_capture (void)
{
  g_autoptr (BoardsAttempt) attempt = begin (&combination);

  g_assert_false (try_text (attempt, "31-28"));
  g_assert_true (try_text (attempt, "22-18"));
  g_assert_false (boards_attempt_is_solved (attempt));
  g_assert_true (try_text (attempt, "26x19x10"));
  g_assert_true (boards_attempt_is_solved (attempt));
}

static void
test_cancel (void)
{
  g_autoptr (BoardsAttempt) attempt = begin (&catch_in_four);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  Example example = example_read (QUEEN_KNIGHT_START, "d5");

  boards_attempt_try_async (attempt, &example.line.moves[0], cancellable, keep_result, &result);
  g_cancellable_cancel (cancellable);
  wait_for_result (&result);

  g_assert_false (boards_attempt_try_finish (attempt, result, &example.line, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);
}

static void
test_bad_solution (void)
{
  static const char *const solutions[] = { "", "d1d2 e5f7", "d1e3" };

  for (guint i = 0; i < G_N_ELEMENTS (solutions); i++)
    {
      const BoardsPuzzle puzzle = { "bad", QUEEN_KNIGHT_START, solutions[i], 1 };
      g_autoptr (GError) error = NULL;

      g_assert_null (
          boards_attempt_new (example_read (QUEEN_KNIGHT_START, "").rules, &puzzle, &error));
      g_assert_nonnull (error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/attempt/every-puzzle-plays", test_every_puzzle_plays);
  g_test_add_func ("/attempt/queen-knight-grades", test_queen_knight_grades);
  g_test_add_func ("/attempt/wrong-moves-cost-stars", test_wrong_moves_cost_stars);
  g_test_add_func ("/attempt/hints-cost-stars", test_hints_cost_stars);
  g_test_add_func ("/attempt/equally-quick-catch", test_equally_quick_catch);
  g_test_add_func ("/attempt/equally-good-capture", test_equally_good_capture);
  g_test_add_func ("/attempt/cancel", test_cancel);
  g_test_add_func ("/attempt/bad-solution", test_bad_solution);

  return g_test_run ();
}
