/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "qk-fixture.h"

#define N_ROUNDS 1000
#define N_SEEDS 100

/* How often the model child looks where the other piece could capture. */
#define CHILD_CARE 0.8

static BoardsAnalysis
think (const BoardsPosition *position, const char *level, guint32 seed, guint n_lines)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (qk_rules ());
  BoardsLimits limits = {
    .level = boards_game_info_find_level (boards_rules_get_info (qk_rules ()), level),
    .seed = seed,
    .n_lines = n_lines,
  };
  BoardsAnalysis analysis;

  boards_engine_think (engine, position, 1, &limits, NULL, NULL, NULL, &analysis);
  return analysis;
}

static BoardsMove
choose (const BoardsPosition *position, const char *level, guint32 seed)
{
  return think (position, level, seed, 1).lines[0].moves[0];
}

static void
test_perfect_varies (void)
{
  const BoardsGameInfo *info = boards_rules_get_info (qk_rules ());
  BoardsPosition start = qk_position ("start");
  BoardsSquareSet chosen = 0;
  g_autofree char *names = NULL;

  g_assert_cmpstr (info->levels[info->default_level].id, ==, "perfect");

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      BoardsMove move = choose (&start, "perfect", seed);
      BoardsMove strongest = choose (&start, NULL, seed);

      g_assert_true (boards_move_equal (&move, &strongest));
      chosen |= boards_square_bit (boards_path_last (&move.path));
    }

  names = qk_name_squares (chosen);
  g_assert_cmpstr (names, ==, "d2 d4 d6");
}

static void
check_line_is_best (const BoardsPosition *position, gpointer engine)
{
  BoardsSolution solution = boards_engine_solve (engine, position);
  BoardsLine line = think (position, "perfect", 0, 1).lines[0];
  BoardsPosition end = *position;
  BoardsSide winner =
      solution.verdict == BOARDS_VERDICT_WIN ? position->turn : boards_side_other (position->turn);

  g_assert_cmpint (line.solution.verdict, ==, solution.verdict);
  g_assert_cmpuint (line.solution.distance, ==, solution.distance);
  g_assert_cmpint (winner == position->turn ? line.score : -line.score, >, BOARDS_SCORE_WIN);

  for (guint i = 0; i < line.n_moves; i++)
    boards_rules_apply (qk_rules (), &end, &line.moves[i]);

  g_assert_cmpint (boards_rules_get_outcome (qk_rules (), &end, 1).result, ==,
                   boards_result_win_for (winner));
  g_assert_cmpuint (boards_queen_knight_count_moves (&end), ==,
                    boards_queen_knight_count_moves (position) + solution.distance);
}

/* With three moves left, either side may be the one that wins. */
static void
test_perfect_lines (void)
{
  g_autoptr (BoardsEngine) engine = boards_rules_create_engine (qk_rules ());

  qk_for_each_position (BOARDS_QUEEN, 13, check_line_is_best, engine);
  qk_for_each_position (BOARDS_KNIGHT, 12, check_line_is_best, engine);
}

static void
test_several_lines (void)
{
  BoardsPosition start = qk_position ("start");
  BoardsPosition corner = qk_play ("start", "Qd2 Nf7 Qd5 Nh8 Qf5");
  BoardsPosition finished = qk_play ("start", "Qd3 Nxd3");
  BoardsAnalysis analysis = think (&start, NULL, 0, BOARDS_MAX_LINES);
  BoardsMoveList seen = { 0 };

  g_assert_cmpuint (analysis.n_lines, ==, BOARDS_MAX_LINES);
  for (guint i = 0; i < analysis.n_lines; i++)
    {
      g_assert_cmpuint (analysis.lines[i].solution.distance, ==, i < 3 ? 4 : 5);
      g_assert_false (boards_move_list_contains (&seen, &analysis.lines[i].moves[0]));
      boards_move_list_append (&seen, &analysis.lines[i].moves[0]);
    }

  g_assert_cmpint (analysis.lines[2].score, >, analysis.lines[3].score);
  g_assert_cmpuint (think (&corner, NULL, 0, BOARDS_MAX_LINES).n_lines, ==, 2);
  g_assert_cmpuint (think (&finished, NULL, 0, 1).n_lines, ==, 0);
}

static void
test_gentle_takes_queen (void)
{
  BoardsPosition position = qk_play ("start", "Qd3");

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    g_assert_cmpuint (choose (&position, "gentle", seed).n_captured, ==, 1);
}

/* The child sees every capture, mostly keeps out of reach, and has no plan at all. */
static BoardsMove
choose_as_child (const BoardsPosition *position, GRand *rand)
{
  gboolean careful = g_rand_double (rand) < CHILD_CARE;
  BoardsSquareSet avoided = careful ? boards_rules_get_danger (qk_rules (), position) : 0;
  BoardsMoveList moves;
  BoardsMoveList liked = { 0 };
  const BoardsMoveList *choices;

  boards_rules_list_moves (qk_rules (), position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      if (moves.moves[i].n_captured > 0)
        return moves.moves[i];
      if (!boards_square_set_has (avoided, boards_path_last (&moves.moves[i].path)))
        boards_move_list_append (&liked, &moves.moves[i]);
    }

  choices = liked.length > 0 ? &liked : &moves;
  return choices->moves[g_rand_int_range (rand, 0, choices->length)];
}

static guint
count_child_wins (BoardsSide side, const char *level)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint wins = 0;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      BoardsPosition position = qk_position ("start");

      while (!boards_queen_knight_is_over (&position))
        {
          BoardsMove move = position.turn == side ? choose_as_child (&position, rand)
                                                  : choose (&position, level, g_rand_int (rand));

          boards_rules_apply (qk_rules (), &position, &move);
        }

      wins += boards_queen_knight_get_outcome (&position).result == boards_result_win_for (side);
    }

  g_test_message ("With the %s against %s, the child won %u of %u rounds",
                  side == BOARDS_QUEEN ? "queen" : "knight", level, wins, N_ROUNDS);
  return wins;
}

static void
test_child_can_win (void)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      guint wins = count_child_wins (side, "gentle");

      g_assert_cmpuint (wins, >, N_ROUNDS * 4 / 10);
      g_assert_cmpuint (wins, <, N_ROUNDS * 9 / 10);
    }

  g_assert_cmpuint (count_child_wins (BOARDS_QUEEN, "perfect"), <, N_ROUNDS / 10);
  g_assert_cmpuint (count_child_wins (BOARDS_KNIGHT, "perfect"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queen-knight/engine/perfect-varies", test_perfect_varies);
  g_test_add_func ("/queen-knight/engine/perfect-lines", test_perfect_lines);
  g_test_add_func ("/queen-knight/engine/several-lines", test_several_lines);
  g_test_add_func ("/queen-knight/engine/gentle-takes-queen", test_gentle_takes_queen);
  g_test_add_func ("/queen-knight/engine/child-can-win", test_child_can_win);
  return g_test_run ();
}
