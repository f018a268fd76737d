/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-time-warning.h"
#include "model-fixture.h"

/* Runs the clock down a second at a time, and lists the seconds at which it warns. */
static void
assert_warnings (BoardsTimeWarning *warning,
                 guint total,
                 guint from,
                 guint to,
                 const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint left = from; left >= to; left--)
    if (boards_time_warning_is_due (warning, (BoardsTimeControl){ total }, BOARDS_WHITE,
                                    left * 1000))
      g_string_append_printf (found, "%u ", left);
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_each_once (void)
{
  assert_warnings (&(BoardsTimeWarning){ 0 }, 300, 300, 1, "60 20 10 ");
  assert_warnings (&(BoardsTimeWarning){ 0 }, 60, 60, 1, "20 10 ");
  assert_warnings (&(BoardsTimeWarning){ 0 }, 300, 15, 1, "15 10 ");
}

static void
test_increments (void)
{
  BoardsTimeWarning warning = { 0 };

  assert_warnings (&warning, 300, 25, 18, "25 20 ");
  assert_warnings (&warning, 300, 24, 12, "");
  assert_warnings (&warning, 300, 45, 12, "20 ");
  g_assert_true (
      boards_time_warning_is_due (&warning, (BoardsTimeControl){ 300 }, BOARDS_BLACK, 15000));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  g_test_add_func ("/time-warning/each-once", test_each_once);
  g_test_add_func ("/time-warning/increments", test_increments);

  return g_test_run ();
}
