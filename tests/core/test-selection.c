/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-selection.h"
#include "fixtures.h"

#define RING "W:WK26:B13,14,21,22"

static BoardsSelection selection;
static BoardsRefusal refusal;

static void
begin (BoardsRules *rules, const char *text)
{
  BoardsPosition position = position_of (rules, text);

  boards_selection_init (&selection, rules, &position);
}

static void
assert_step (const char *square, BoardsStep expected)
{
  g_assert_cmpint (
      boards_selection_step (&selection, square_of (selection.rules, square), &refusal), ==,
      expected);
}

static void
assert_completes (const char *square, const char *expected)
{
  g_autofree char *move = NULL;

  assert_step (square, BOARDS_STEP_COMPLETE);
  move = boards_rules_format_move (selection.rules, &selection.position,
                                   &selection.choices.moves[0], BOARDS_NOTATION_FULL);
  g_assert_cmpuint (selection.choices.length, ==, 1);
  g_assert_cmpstr (move, ==, expected);
}

static void
assert_refuses (const char *square, const char *cause)
{
  assert_step (square, BOARDS_STEP_REFUSED);
  g_assert_cmpstr (refusal.cause, ==, cause);
}

static void
test_reason_stays_for_the_next_square (void)
{
  begin (italian (), "W:W22,24:B18");
  assert_refuses ("24", "must-capture");
  assert_refuses ("20", "must-capture");
  g_assert_cmpuint (refusal.required.length, ==, 1);
  assert_refuses ("18", "must-capture");

  assert_step ("22", BOARDS_STEP_PICKED_UP);
  assert_refuses ("24", "must-capture");
  assert_refuses ("20", "must-capture");
  assert_step ("22", BOARDS_STEP_PICKED_UP);
  assert_step ("22", BOARDS_STEP_PUT_BACK);
  assert_refuses ("20", "empty-square");

  begin (italian (), "start");
  assert_refuses ("30", "blocked");
  assert_refuses ("18", "blocked");
}

static void
pick_up_for (const char *square)
{
  boards_selection_pick_up_for (&selection, square_of (selection.rules, square));
}

static void
test_pick_up_for_a_square (void)
{
  begin (queen_knight (), "8/8/8/4n3/8/8/8/1Q6 b - - 0 1");
  pick_up_for ("f7");
  assert_completes ("f7", "e5f7");

  begin (queen_knight (), "8/8/8/4n3/8/8/8/1Q6 b - - 0 1");
  pick_up_for ("e6");
  assert_refuses ("e6", "wrong-way");

  begin (queen_knight (), "8/8/8/4n3/8/8/8/1Q6 b - - 0 1");
  pick_up_for ("e5");
  assert_step ("e5", BOARDS_STEP_PICKED_UP);

  begin (italian (), "start");
  pick_up_for ("18");
  assert_refuses ("18", "empty-square");
  pick_up_for ("17");
  assert_completes ("17", "21-17");
}

static void
test_pick_up_and_put_back (void)
{
  begin (italian (), "start");
  assert_refuses ("18", "empty-square");
  assert_refuses ("10", "not-your-piece");
  assert_refuses ("30", "blocked");
  assert_step ("22", BOARDS_STEP_PICKED_UP);
  assert_step ("22", BOARDS_STEP_PUT_BACK);
  assert_step ("22", BOARDS_STEP_PICKED_UP);
  assert_step ("23", BOARDS_STEP_PICKED_UP);
  assert_completes ("19", "23-19");
}

static void
test_either_way_to_try_again (void)
{
  begin (queen_knight (), "start");
  assert_step ("d1", BOARDS_STEP_PICKED_UP);
  assert_refuses ("e3", "wrong-way");
  assert_completes ("d2", "d1d2");

  begin (queen_knight (), "start");
  assert_step ("d1", BOARDS_STEP_PICKED_UP);
  assert_refuses ("e3", "wrong-way");
  assert_step ("d1", BOARDS_STEP_PICKED_UP);
  assert_completes ("d2", "d1d2");
}

static void
test_jump_by_jump (void)
{
  begin (italian (), "W:W31,29:B12,20,28");
  assert_refuses ("29", "must-capture");
  assert_step ("31", BOARDS_STEP_PICKED_UP);
  g_assert_cmphex (boards_selection_get_targets (&selection, TRUE), ==,
                   boards_square_bit (square_of (italian (), "24")) |
                       boards_square_bit (square_of (italian (), "8")));

  assert_step ("24", BOARDS_STEP_JUMPED);
  g_assert_cmphex (boards_selection_get_jumped (&selection), ==,
                   boards_square_bit (square_of (italian (), "28")));
  assert_step ("15", BOARDS_STEP_JUMPED);
  assert_completes ("8", "31x24x15x8");
}

static void
test_by_last_square (void)
{
  begin (italian (), "W:W31:B12,20,28");
  assert_step ("31", BOARDS_STEP_PICKED_UP);
  assert_completes ("8", "31x24x15x8");
}

static void
test_never_guesses (void)
{
  begin (italian (), RING);
  assert_step ("26", BOARDS_STEP_PICKED_UP);
  assert_step ("26", BOARDS_STEP_AMBIGUOUS);
  g_assert_cmpuint (selection.choices.length, ==, 2);
  assert_step ("19", BOARDS_STEP_JUMPED);
  assert_completes ("26", "26x19x10x17x26");
}

static void
test_other_move_after_ambiguous (void)
{
  /* Two captures end on 15, and a third on 13. */
  begin (italian (), "W:W31:B18,19,20,27,28");
  assert_step ("31", BOARDS_STEP_PICKED_UP);
  assert_step ("15", BOARDS_STEP_AMBIGUOUS);
  assert_completes ("13", "31x22x13");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/selection/pick-up-and-put-back", test_pick_up_and_put_back);
  g_test_add_func ("/selection/either-way-to-try-again", test_either_way_to_try_again);
  g_test_add_func ("/selection/jump-by-jump", test_jump_by_jump);
  g_test_add_func ("/selection/by-last-square", test_by_last_square);
  g_test_add_func ("/selection/never-guesses", test_never_guesses);
  g_test_add_func ("/selection/other-move-after-ambiguous", test_other_move_after_ambiguous);

  g_test_add_func ("/selection/reason-stays-for-the-next-square",
                   test_reason_stays_for_the_next_square);
  g_test_add_func ("/selection/pick-up-for-a-square", test_pick_up_for_a_square);

  return g_test_run ();
}
