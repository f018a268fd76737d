/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-outcome.h"

static void
test_results (void)
{
  static const struct
  {
    const char *text;
    BoardsResult result;
  } results[] = {
    { "1-0", BOARDS_RESULT_WHITE_WINS }, { "0-1", BOARDS_RESULT_BLACK_WINS },
    { "1/2-1/2", BOARDS_RESULT_DRAW },   { "0-0", BOARDS_RESULT_BOTH_LOSE },
    { "*", BOARDS_RESULT_NONE },
  };
  BoardsResult result = BOARDS_RESULT_NONE;

  for (guint i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_assert_true (boards_result_parse (results[i].text, &result));
      g_assert_cmpint (result, ==, results[i].result);
      g_assert_cmpstr (boards_result_to_string (result), ==, results[i].text);
    }
}

static void
test_other_results (void)
{
  static const char *const texts[] = { NULL, "", "1-0 ", "2-0", "1/2" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      BoardsResult result = BOARDS_RESULT_DRAW;

      g_assert_false (boards_result_parse (texts[i], &result));
      g_assert_cmpint (result, ==, BOARDS_RESULT_DRAW);
    }
}

/* Files and the protocol have these names, so they cannot change. */
static void
test_endings (void)
{
  static const struct
  {
    const char *name;
    BoardsEnding ending;
    gboolean is_forfeit;
  } endings[] = {
    { NULL, BOARDS_ENDING_NONE },
    { "no-pieces", BOARDS_ENDING_NO_PIECES },
    { "blocked", BOARDS_ENDING_BLOCKED },
    { "move-limit", BOARDS_ENDING_MOVE_LIMIT },
    { "repetition", BOARDS_ENDING_REPETITION },
    { "resignation", BOARDS_ENDING_RESIGNATION, TRUE },
    { "agreement", BOARDS_ENDING_AGREEMENT },
    { "time", BOARDS_ENDING_TIME },
    { "absence", BOARDS_ENDING_ABSENCE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_assert_cmpint (boards_ending_parse (endings[i].name), ==, endings[i].ending);
      g_assert_cmpstr (boards_ending_to_string (endings[i].ending), ==, endings[i].name);
      g_assert_cmpint (boards_ending_is_forfeit (endings[i].ending), ==, endings[i].is_forfeit);
    }

  g_assert_cmpint (boards_ending_parse (""), ==, BOARDS_ENDING_NONE);
  g_assert_cmpint (boards_ending_parse ("Time"), ==, BOARDS_ENDING_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/outcome/results", test_results);
  g_test_add_func ("/outcome/other-results", test_other_results);
  g_test_add_func ("/outcome/endings", test_endings);

  return g_test_run ();
}
