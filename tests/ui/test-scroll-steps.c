/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-scroll-steps.h"

static void
test_each_notch_is_a_step (void)
{
  BoardsScrollSteps steps = { 0 };

  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, 1), ==, 1);
  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, 3), ==, 3);
  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, -1), ==, -1);
  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, 0), ==, 0);
}

static void
test_parts_of_a_notch_add_up (void)
{
  for (int parts = 2; parts <= 120; parts++)
    {
      BoardsScrollSteps steps = { 0 };
      int total = 0;

      for (int i = 1; i <= 5 * parts; i++)
        {
          total += boards_scroll_steps_turn_wheel (&steps, 1.0 / parts);
          g_assert_cmpint (total, ==, i / parts);
        }
    }
}

static void
test_turning_back_starts_afresh (void)
{
  BoardsScrollSteps steps = { 0 };

  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, 0.75), ==, 0);
  g_assert_cmpint (boards_scroll_steps_turn_wheel (&steps, -1), ==, -1);
}

/* For one second, with an event every 10 ms */
static int
swipe (double notches_per_event, guint32 start)
{
  BoardsScrollSteps steps = { 0 };
  int total = 0;

  for (guint32 time = 0; time < 1000; time += 10)
    total += boards_scroll_steps_swipe (&steps, notches_per_event, start + time);
  return total;
}

static void
test_a_swipe_does_not_race (void)
{
  g_assert_cmpint (swipe (0.005, 5000), ==, 0);
  g_assert_cmpint (swipe (0.025, 5000), ==, 2);
  g_assert_cmpint (swipe (10, 5000), ==, 7);
  g_assert_cmpint (swipe (-10, 5000), ==, -7);
  g_assert_cmpint (swipe (10, G_MAXUINT32 - 500), ==, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scroll-steps/each-notch-is-a-step", test_each_notch_is_a_step);
  g_test_add_func ("/scroll-steps/parts-of-a-notch-add-up", test_parts_of_a_notch_add_up);
  g_test_add_func ("/scroll-steps/turning-back-starts-afresh", test_turning_back_starts_afresh);
  g_test_add_func ("/scroll-steps/a-swipe-does-not-race", test_a_swipe_does_not_race);
  return g_test_run ();
}
