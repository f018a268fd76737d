/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-queen-knight-solution.h"
#include "qk-fixture.h"

#define LONGEST_WIN 5

static void
count_win (const BoardsPosition *position, gpointer data)
{
  BoardsSolution solution = boards_queen_knight_solve (position);
  guint *counts = data;

  g_assert_cmpint (solution.verdict, ==, BOARDS_VERDICT_WIN);
  g_assert_cmpuint (solution.distance, <=, LONGEST_WIN);
  counts[solution.distance]++;
}

static void
test_every_position_is_won (void)
{
  static const guint expected[LONGEST_WIN + 1] = { 0, 1456, 1160, 776, 584, 56 };
  guint counts[LONGEST_WIN + 1] = { 0 };

  qk_for_each_position (BOARDS_QUEEN, 1, count_win, counts);
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
}

static void
assert_solution (BoardsPosition position, BoardsVerdict verdict, guint distance)
{
  BoardsSolution solution = boards_queen_knight_solve (&position);

  g_assert_cmpint (solution.verdict, ==, verdict);
  g_assert_cmpuint (solution.distance, ==, distance);
}

static void
assert_first_moves (const char *squares, BoardsVerdict for_knight, guint moves_after)
{
  g_auto (GStrv) names = g_strsplit (squares, " ", -1);

  for (char **name = names; *name != NULL; name++)
    assert_solution (qk_play ("start", *name), for_knight, moves_after);
}

static void
test_first_moves (void)
{
  assert_solution (qk_position ("start"), BOARDS_VERDICT_WIN, 4);
  assert_first_moves ("d2 d4 d6", BOARDS_VERDICT_LOSS, 3);
  assert_first_moves ("b1 c2 b3 a4 d5 d8 e1 g1 h1 e2 h5", BOARDS_VERDICT_LOSS, 4);
  assert_first_moves ("a1 c1 f1", BOARDS_VERDICT_LOSS, 5);
  assert_first_moves ("d3 d7 f3 g4", BOARDS_VERDICT_WIN, 0);
}

static void
test_limit (void)
{
  assert_solution (qk_position ("8/8/8/4n3/8/8/8/3Q4 w - - 0 12"), BOARDS_VERDICT_WIN, 4);
  assert_solution (qk_position ("8/8/8/4n3/8/8/8/3Q4 w - - 0 13"), BOARDS_VERDICT_LOSS, 3);
  assert_solution (qk_position ("8/8/8/4n3/8/8/8/4Q3 w - - 0 15"), BOARDS_VERDICT_WIN, 1);
  assert_solution (qk_position ("8/8/8/4n3/8/8/8/4Q3 b - - 0 15"), BOARDS_VERDICT_WIN, 0);
  assert_solution (qk_play ("start", "Qd2 Nd7 Qxd7"), BOARDS_VERDICT_LOSS, 0);
  assert_solution (qk_play ("start", "Qd3 Nxd3"), BOARDS_VERDICT_LOSS, 0);
}

/* For the side to move: a quick win is the highest, and a quick loss the lowest. */
static int
to_value (gboolean wins, guint distance)
{
  return wins ? 100 - (int) distance : (int) distance - 100;
}

static void
check_follows_from_next (const BoardsPosition *position, gpointer data)
{
  BoardsSolution solution = boards_queen_knight_solve (position);
  BoardsMoveList moves;
  int best = G_MININT;

  boards_rules_list_moves (qk_rules (), position, &moves);
  for (guint i = 0; i < moves.length; i++)
    {
      BoardsPosition next = *position;
      BoardsSolution reply;

      boards_rules_apply (qk_rules (), &next, &moves.moves[i]);
      reply = boards_queen_knight_solve (&next);
      best = MAX (best, to_value (reply.verdict == BOARDS_VERDICT_LOSS,
                                  reply.distance + (position->turn == BOARDS_QUEEN)));
    }

  g_assert_cmpint (to_value (solution.verdict == BOARDS_VERDICT_WIN, solution.distance), ==, best);
}

/* The solution takes the limit into account only at the end. This proves by induction that it is
 * still the minimax of the real game, from before the limit matters to the last move. */
static void
test_minimax (void)
{
  for (guint number = BOARDS_QUEEN_MOVE_LIMIT - LONGEST_WIN - 1; number <= BOARDS_QUEEN_MOVE_LIMIT;
       number++)
    {
      qk_for_each_position (BOARDS_QUEEN, number, check_follows_from_next, NULL);
      qk_for_each_position (BOARDS_KNIGHT, number - 1, check_follows_from_next, NULL);
    }
}

/* The help says that the knight is trapped only on or near the edge. */
static void
check_centre_is_safe (const BoardsPosition *position, gpointer data)
{
  BoardsSquare knight = boards_queen_knight_find (position, BOARDS_KNIGHT);
  guint column = boards_square_column (knight);
  guint row = boards_square_row (knight);

  if (MIN (column, row) >= 2 && MAX (column, row) < BOARDS_SIZE - 2)
    g_assert_cmpuint (boards_queen_knight_get_distance (position), >, 1);
}

static void
test_centre_is_safe (void)
{
  qk_for_each_position (BOARDS_KNIGHT, 1, check_centre_is_safe, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queen-knight/solution/every-position-is-won", test_every_position_is_won);
  g_test_add_func ("/queen-knight/solution/first-moves", test_first_moves);
  g_test_add_func ("/queen-knight/solution/limit", test_limit);
  g_test_add_func ("/queen-knight/solution/minimax", test_minimax);
  g_test_add_func ("/queen-knight/solution/centre-is-safe", test_centre_is_safe);
  return g_test_run ();
}
