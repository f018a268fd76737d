/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "qk-fixture.h"

#define QUEEN_ALONE "8/8/8/8/8/8/8/3Q4 b - - 0 "
#define KNIGHT_ALONE "8/8/8/4n3/8/8/8/8 w - - 0 "
#define BOTH_PIECES "8/8/8/4n3/8/8/8/3Q4 b - - 0 "

static void
test_stars (void)
{
  static const struct
  {
    const char *position;
    guint stars[BOARDS_N_SIDES];
    const char *reasons[BOARDS_N_SIDES];
  } cases[] = {
    { QUEEN_ALONE "1", { 3, 1 }, { "Brilliant!", "Good try!" } },
    { QUEEN_ALONE "2", { 3, 1 }, { "Brilliant!", "Good try!" } },
    { QUEEN_ALONE "3", { 3, 2 }, { "Brilliant!", "one move longer" } },
    { QUEEN_ALONE "4", { 3, 3 }, { "Brilliant!", "You held out to move 4." } },
    { QUEEN_ALONE "5", { 2, 3 }, { "by move 4", "more than 4 moves" } },
    { QUEEN_ALONE "8", { 2, 3 }, { "by move 4", "more than 4 moves" } },
    { QUEEN_ALONE "9", { 1, 3 }, { "by move 8", "more than 4 moves" } },
    { QUEEN_ALONE "15", { 1, 3 }, { "by move 8", "more than 4 moves" } },
    { BOTH_PIECES "15", { 0, 3 }, { "got away", "never caught" } },
    { KNIGHT_ALONE "2", { 0, 3 }, { "Look where", "took the queen" } },
    { KNIGHT_ALONE "15", { 0, 3 }, { "Look where", "took the queen" } },
  };
  BoardsPosition unfinished = qk_position (BOTH_PIECES "14");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
      {
        BoardsPosition position = qk_position (cases[i].position);
        g_autofree char *reason = NULL;
        guint stars = boards_rules_award_stars (qk_rules (), &position, side, &reason);

        g_test_message ("%s: %s", cases[i].position, reason);
        g_assert_cmpuint (stars, ==, cases[i].stars[side]);
        g_assert_nonnull (strstr (reason, cases[i].reasons[side]));
      }

  g_assert_cmpuint (boards_rules_award_stars (qk_rules (), &unfinished, BOARDS_KNIGHT, NULL), ==,
                    0);
}

static void
test_forfeits (void)
{
  static const struct
  {
    BoardsEnding ending;
    const char *texts[BOARDS_N_SIDES]; /* By the side that loses */
  } cases[] = {
    { BOARDS_ENDING_RESIGNATION, { "The queen gave up.", "The knight gave up." } },
    { BOARDS_ENDING_TIME, { "The queen ran out of time.", "The knight ran out of time." } },
    { BOARDS_ENDING_ABSENCE,
      { "The queen’s player stopped playing.", "The knight’s player stopped playing." } },
  };
  BoardsPosition position = qk_position ("start");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (BoardsSide loser = 0; loser < BOARDS_N_SIDES; loser++)
      {
        BoardsOutcome outcome = { .result = boards_result_win_for (boards_side_other (loser)),
                                  .ending = cases[i].ending };
        g_autofree char *text = boards_rules_describe_ending (qk_rules (), &position, outcome);

        g_assert_cmpstr (text, ==, cases[i].texts[loser]);
      }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *position;
    const char *attempt;
    const char *cause;
    const char *words;
    guint n_required;
  } cases[] = {
    { "start", "d1e3", "wrong-way", "straight line", 21 },
    { BOTH_PIECES "1", "e5e4", "wrong-way", "in an L", 8 },
    { "8/8/8/8/8/2n5/8/Q7 w", "a1d4", "blocked", "cannot pass", 16 },
    { "start", "Nf7", "not-your-piece", "other side", 0 },
    { BOTH_PIECES "15", "e5f7", "game-over", "is over", 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = qk_position (cases[i].position);
      BoardsRefusal refusal;
      BoardsPath path;

      g_assert_true (
          boards_rules_parse_path (qk_rules (), &position, cases[i].attempt, &path, NULL));
      boards_rules_explain (qk_rules (), &position, &path, &refusal);
      g_assert_cmpstr (refusal.cause, ==, cases[i].cause);
      g_assert_nonnull (strstr (refusal.sentence, cases[i].words));
      g_assert_cmpuint (refusal.required.length, ==, cases[i].n_required);
    }
}

static void
test_moves (void)
{
  static const char *const cases[][3] = {
    { "", "Qd2", "The queen moves from d1 to d2." },
    { "Qd2", "Nf7", "The knight jumps from e5 to f7." },
    { "Qd2 Nd7", "Qxd7", "The queen moves from d2 and captures the knight on d7." },
    { "Qd3", "Nxd3", "The knight jumps from e5 and captures the queen on d3." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = qk_play ("start", cases[i][0]);
      BoardsMove move = qk_move (&position, cases[i][1]);
      g_autofree char *text = boards_rules_describe_move (qk_rules (), &position, &move);

      g_assert_cmpstr (text, ==, cases[i][2]);
    }
}

static void
test_endings (void)
{
  static const char *const cases[][2] = {
    { QUEEN_ALONE "4", "The queen caught the knight on move 4." },
    { KNIGHT_ALONE "2", "The knight captured the queen on move 1." },
    { BOTH_PIECES "15", "The queen has used all 15 moves, and the knight is still free." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      BoardsPosition position = qk_position (cases[i][0]);
      BoardsOutcome outcome = boards_rules_get_outcome (qk_rules (), &position, 1);
      g_autofree char *text = boards_rules_describe_ending (qk_rules (), &position, outcome);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
assert_counter (BoardsPosition position, const char *expected, double expected_fraction)
{
  double fraction;
  g_autofree char *text = boards_rules_describe_counter (qk_rules (), &position, &fraction);

  g_assert_cmpstr (text, ==, expected);
  g_assert_cmpfloat_with_epsilon (fraction, expected_fraction, 1e-9);
}

static void
test_counter (void)
{
  assert_counter (qk_position ("start"), "Queen’s moves: 0 of 15", 0);
  assert_counter (qk_play ("start", "Qd2 Nf7 Qd5 Nh8 Qf5"), "Queen’s moves: 3 of 15", 0.2);
  assert_counter (qk_play ("start", "Qd2 Nf7 Qd5 Nh8 Qf5 Ng6"), "Queen’s moves: 3 of 15", 0.2);
  assert_counter (qk_position (BOTH_PIECES "15"), "Queen’s moves: 15 of 15", 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queen-knight/teaching/stars", test_stars);
  g_test_add_func ("/queen-knight/teaching/forfeits", test_forfeits);
  g_test_add_func ("/queen-knight/teaching/refusals", test_refusals);
  g_test_add_func ("/queen-knight/teaching/moves", test_moves);
  g_test_add_func ("/queen-knight/teaching/endings", test_endings);
  g_test_add_func ("/queen-knight/teaching/counter", test_counter);
  return g_test_run ();
}
