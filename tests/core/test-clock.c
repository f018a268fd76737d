/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-clock.h"
#include "fixtures.h"

static void
test_time_control (void)
{
  static const char *const unreadable[] = { NULL, "", "?", "40/7200", "-1", "300+x", "9999999" };
  g_autofree char *text = boards_time_control_format (boards_time_control_parse ("300+3"));

  g_assert_cmpstr (text, ==, "300+3");
  g_assert_cmpuint (boards_time_control_parse ("60").seconds, ==, 60);

  for (guint i = 0; i < G_N_ELEMENTS (unreadable); i++)
    g_assert_cmpuint (boards_time_control_parse (unreadable[i]).seconds, ==, 0);
}

static void
test_increment (void)
{
  BoardsClock *clock = boards_clock_new ((BoardsTimeControl){ 60, 3600 });

  boards_clock_press (clock);
  g_assert_cmpuint (boards_clock_get_left (clock, BOARDS_WHITE), ==, 60000);

  boards_clock_start (clock, BOARDS_BLACK);
  g_assert_true (boards_clock_is_running (clock, BOARDS_BLACK));
  boards_clock_press (clock);

  g_assert_false (boards_clock_is_running (clock, BOARDS_BLACK));
  g_assert_cmpuint (boards_clock_get_left (clock, BOARDS_WHITE), ==, 60000);
  g_assert_cmpuint (boards_clock_get_left (clock, BOARDS_BLACK), >=, 3600000);
  g_assert_cmpuint (boards_clock_get_left (clock, BOARDS_BLACK), <=, 3660000);

  /* However large the increment, it cannot be spent before it is earned. */
  g_assert_cmpfloat (boards_clock_get_allowance (clock, BOARDS_WHITE), ==, 30);

  g_assert_finalize_object (clock);
}

static void
test_expiry (void)
{
  BoardsClock *clock = boards_clock_new ((BoardsTimeControl){ 60, 0 });
  guint expired = 0;

  count_signal (clock, "expired", &expired);
  boards_clock_set_left (clock, BOARDS_WHITE, 5);
  boards_clock_start (clock, BOARDS_WHITE);
  WAIT_UNTIL (expired > 0);

  g_assert_cmpuint (boards_clock_get_left (clock, BOARDS_WHITE), ==, 0);
  g_assert_false (boards_clock_is_running (clock, BOARDS_WHITE));

  g_assert_finalize_object (clock);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/clock/time-control", test_time_control);
  g_test_add_func ("/clock/increment", test_increment);
  g_test_add_func ("/clock/expiry", test_expiry);

  return g_test_run ();
}
