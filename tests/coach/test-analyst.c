/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-advice.h"
#include "boards-analyst.h"
#include "coach-fixture.h"

static void
count_update (guint *count)
{
  (*count)++;
}

static void
test_idles_when_solved (void)
{
  Example example = example_read (QUEEN_KNIGHT_START, "");
  g_autoptr (BoardsAnalyst) analyst = boards_analyst_new (example.rules);
  const BoardsAnalysis *analysis = boards_analyst_get_analysis (analyst);
  guint updates = 0;

  g_signal_connect_swapped (analyst, "updated", G_CALLBACK (count_update), &updates);
  boards_analyst_start (analyst, &example.position, 1);
  while (boards_analyst_is_thinking (analyst))
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpuint (updates, >, 0);
  g_assert_null (g_main_context_find_source_by_user_data (NULL, analyst));
  g_assert_cmpuint (analysis->n_lines, ==, BOARDS_ANALYST_LINES);
  for (guint i = 0; i < analysis->n_lines; i++)
    g_assert_cmpuint (analysis->lines[i].solution.distance, ==, 4);
}

/* The engine thinks about one position at a time, so the second gets lines only if the endless
 * search of the first has stopped. */
static void
test_restarts_on_new_position (void)
{
  Example first = example_read ("start", "");
  Example second = example_read (COMBINATION, "22-18");
  g_autoptr (BoardsAnalyst) analyst = boards_analyst_new (first.rules);
  const BoardsAnalysis *analysis = boards_analyst_get_analysis (analyst);

  boards_analyst_start (analyst, &first.position, 1);
  while (analysis->n_lines == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (boards_analyst_is_thinking (analyst));

  boards_analyst_start (analyst, &second.position, 1);
  g_assert_cmpuint (analysis->n_lines, ==, 0);
  while (analysis->n_lines == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (boards_move_equal (&analysis->lines[0].moves[0], &second.line.moves[0]));
}

static void
test_exact_results (void)
{
  static const struct
  {
    const char *position;
    guint n_plies; /* Of the best line, or 0 if any number will do */
    const char *text;
  } cases[] = {
    { "W:WK22,K23:BK4", BOARDS_MAX_LINE, "White wins in 13 moves." },
    { "B:WK22,K23:BK1", 10, "White wins in 5 moves." },
    /* The tables count only to the first capture, or to a man's move. */
    { "W:WK14,K15:B4,K5", 9, "White wins in 5 moves." },
    { "W:W22,23:B4", 5, "White wins in 3 moves." },
    { "W:W29,30:BK5", 0, "With best play, the game will be a draw." },
    /* Too many pieces for the tables */
    { "W:W22,29,30,31,32:B18", 1, "White wins in 1 move." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Example example = example_read (cases[i].position, "");
      g_autoptr (BoardsAnalyst) analyst = boards_analyst_new (example.rules);
      const BoardsLine *best = &boards_analyst_get_analysis (analyst)->lines[0];
      g_autofree char *text = NULL;

      boards_analyst_start (analyst, &example.position, 1);
      while (boards_analyst_is_thinking (analyst))
        g_main_context_iteration (NULL, TRUE);

      text = boards_advice_format_score (example.rules, &example.position, best);
      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_true (cases[i].n_plies == 0 || best->n_moves == cases[i].n_plies);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/analyst/restarts-on-new-position", test_restarts_on_new_position);
  g_test_add_func ("/analyst/idles-when-solved", test_idles_when_solved);
  g_test_add_func ("/analyst/exact-results", test_exact_results);

  return g_test_run ();
}
