/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-attempt-text.h"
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
try_text (BoardsAttempt *attempt, const char *text)
{
  BoardsGame *game = boards_attempt_get_game (attempt);
  BoardsMove move;

  g_assert_true (boards_rules_parse_move (boards_game_get_rules (game),
                                          boards_game_get_position (game), text, &move, NULL));
  return attempt_try (attempt, move);
}

static void
follow_hints (BoardsAttempt *attempt)
{
  while (!boards_attempt_is_solved (attempt))
    g_assert_true (attempt_try (attempt, boards_attempt_get_remaining (attempt)->moves[0]));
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
          BoardsPuzzle puzzle = info->get_puzzle (j);
          g_autoptr (BoardsAttempt) attempt = begin (&puzzle);

          g_assert_true (g_hash_table_add (ids, (gpointer) puzzle.id));
          g_assert_cmpuint (puzzle.grade, >=, j > 0 ? info->get_puzzle (j - 1).grade : 1);
          g_assert_cmpuint (puzzle.grade, <=, BOARDS_PUZZLE_MAX_GRADE);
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

  for (guint i = 0; info->get_puzzle (i).goal == BOARDS_GOAL_LINE; i++)
    {
      Example example = example_read (info->get_puzzle (i).position, info->get_puzzle (i).solution);
      guint grade = info->get_puzzle (i).grade;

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

  for (guint grade = 1; grade < BOARDS_PUZZLE_MAX_GRADE; grade++)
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

  g_assert_cmpuint (boards_attempt_take_hint (attempt, 1), ==, 1);
  g_assert_cmpuint (boards_attempt_take_hint (attempt, 1), ==, 2);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 2);
  g_assert_true (try_text (attempt, "d2"));
  g_assert_cmpuint (boards_attempt_take_hint (attempt, 1), ==, 1);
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
assert_feedback (BoardsAttempt *attempt, const char *expected)
{
  g_autofree char *text = boards_attempt_describe_last_try (attempt);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_a_later_move_replaces_one_being_judged (void)
{
  BoardsAttempt *attempt = begin (&catch_in_four);
  Example example = example_read (QUEEN_KNIGHT_START, "d5");

  boards_attempt_try (attempt, &example.line.moves[0]);
  g_assert_true (try_text (attempt, "d6"));
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);
  g_assert_finalize_object (attempt);
}

static void
test_extra_moves_cost_stars (void)
{
  static const BoardsPuzzle one_star = { "star", "8/8/8/8/8/8/8/Q7 w - - 0 1", "a1a8",
                                         .goal = BOARDS_GOAL_COLLECT, .squares = "a8" };
  static const char *const ways[] = { "a8", "a2 a8", "a2 a3 a8", "a2 a3 a4 a8" };
  static const guint stars[] = { 3, 2, 2, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autoptr (BoardsAttempt) attempt =
          boards_attempt_new (boards_registry_find_game ("queen-knight", NULL), &one_star, NULL);
      g_auto (GStrv) moves = g_strsplit (ways[i], " ", -1);

      for (char **move = moves; *move != NULL; move++)
        g_assert_true (try_text (attempt, *move));
      g_assert_true (boards_attempt_is_solved (attempt));
      g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, stars[i]);
    }
}

static void
test_every_move (void)
{
  static const BoardsPuzzle puzzle = { "every", "W:W22:B1", .goal = BOARDS_GOAL_EVERY_MOVE };
  g_autoptr (BoardsAttempt) attempt = begin (&puzzle);

  g_assert_true (try_text (attempt, "22-18"));
  assert_feedback (attempt, "Good! 1 more move to find.");
  g_assert_true (boards_attempt_is_showing (attempt));
  boards_attempt_stop_showing (attempt);

  g_assert_false (try_text (attempt, "22-18"));
  assert_feedback (attempt, "You found that one already. Look for another.");
  boards_attempt_stop_showing (attempt);

  g_assert_true (try_text (attempt, "22-19"));
  assert_feedback (attempt, "Well done!");
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);
}

static void
test_only_a_real_refusal_costs_a_star (void)
{
  static const BoardsPuzzle puzzle = { "must", "W:W22,24:B19", .goal = BOARDS_GOAL_LEGAL_MOVE };
  g_autoptr (BoardsAttempt) attempt = begin (&puzzle);
  const BoardsParsedPuzzle *parsed = boards_attempt_get_puzzle (attempt);
  BoardsPath path;

  boards_rules_parse_path (parsed->rules, &parsed->start, "9-5", &path, NULL);
  boards_attempt_note_refusal (attempt, &path);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 3);

  boards_rules_parse_path (parsed->rules, &parsed->start, "24-20", &path, NULL);
  boards_attempt_note_refusal (attempt, &path);
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 2);
}

static void
test_refutation_is_played_and_rewound (void)
{
  static const BoardsPuzzle puzzle = { "safe", "W:W22:B15", "22-18", .goal = BOARDS_GOAL_SURVIVE };
  g_autoptr (BoardsAttempt) attempt = begin (&puzzle);
  BoardsGame *game = boards_attempt_get_game (attempt);

  g_assert_false (try_text (attempt, "22-19"));
  assert_feedback (attempt, "Your piece can be captured on 19. Try again.");
  boards_attempt_show_refutation (attempt);
  while (boards_game_get_ply (game) < 2)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (boards_game_get_outcome (game).result, ==, BOARDS_RESULT_BLACK_WINS);

  while (boards_attempt_is_showing (attempt))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (try_text (attempt, "22-18"));
  g_assert_true (boards_attempt_is_solved (attempt));
  g_assert_cmpuint (boards_attempt_get_stars (attempt), ==, 2);
}

static void
test_better_move (void)
{
  static const BoardsPuzzle puzzle = { "mistake", HANGING_MAN, "31-27",
                                       .goal = BOARDS_GOAL_BETTER_MOVE, .mistake = "22-18" };
  g_autoptr (BoardsAttempt) attempt = begin (&puzzle);

  g_assert_false (try_text (attempt, "22-18"));
  g_assert_true (try_text (attempt, "31-28"));
  g_assert_true (boards_attempt_is_solved (attempt));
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
  g_test_add_func ("/attempt/a-later-move-replaces-one-being-judged",
                   test_a_later_move_replaces_one_being_judged);
  g_test_add_func ("/attempt/extra-moves-cost-stars", test_extra_moves_cost_stars);
  g_test_add_func ("/attempt/every-move", test_every_move);
  g_test_add_func ("/attempt/only-a-real-refusal-costs-a-star",
                   test_only_a_real_refusal_costs_a_star);
  g_test_add_func ("/attempt/refutation-is-played-and-rewound",
                   test_refutation_is_played_and_rewound);
  g_test_add_func ("/attempt/better-move", test_better_move);
  g_test_add_func ("/attempt/bad-solution", test_bad_solution);

  return g_test_run ();
}
