/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-reader.h"
#include "boards-homework-text.h"
#include "boards-registry.h"
#include "boards-writer.h"
#include "homework-fixture.h"

/* "White to move · 15-11, 3-6, 11x2", or why the game is left out */
static void
assert_puzzle (const char *text, const char *expected)
{
  g_autofree char *left_out = NULL;
  g_autoptr (BoardsHomework) homework = import_text (text, &left_out);
  g_autofree char *written = boards_homework_write (homework, FALSE);
  g_autoptr (BoardsHomework) again = boards_homework_read (written, FALSE);
  g_autofree char *rewritten = boards_homework_write (again, FALSE);
  g_autofree char *line =
      boards_homework_get_n_items (homework) > 0
          ? boards_describe_homework_item (boards_homework_get_item (homework, 0), TRUE)
          : g_strdup (left_out);

  g_assert_cmpstr (line, ==, expected);
  g_assert_cmpstr (rewritten, ==, written);
}

static void
test_given_solutions (void)
{
  assert_puzzle (BLOCK, "White to move · 15-11, 3-6, 11x2");
  assert_puzzle (CATCH, "The queen’s turn · Qxe3");
  assert_puzzle (DRAUGHTS ("W:W15:B3", "1. 15-11 3-6 *"), "White to move · 15-11");
  assert_puzzle (DRAUGHTS ("W:W15:B3", "1. 15-12? (1. 15-11) *"), "White to move · 15-11");
}

static void
test_opening_mistake (void)
{
  assert_puzzle (DRAUGHTS ("B:W22:B14", "1... 14-18? 2. 22x13 *"), "White to move · 22x13");
  assert_puzzle (DRAUGHTS ("B:W22:B14", "1... 14-18 2. 22x13 1-0"), "White to move · 22x13");
}

static void
test_missing_solutions (void)
{
  assert_puzzle (DRAUGHTS ("B:W19,20,22,24,25,27,28,29,32:B1,2,3,6,7,8,10,12,18", "*"),
                 "Black to move · 12-16, 22x13, 16x23x30");
  assert_puzzle (DRAUGHTS ("W:W8,25,26,29:B9,13,17,18", "*"), "White to move · 8-4, 18-22, 26x19");
  assert_puzzle (CHASE ("8/8/8/4Q3/8/4n3/8/8 w", "*"), "The queen’s turn · Qxe3");
  assert_puzzle (CHASE ("8/8/8/5Q2/8/7n/8/8 b", "*"), "The knight’s turn · Ng1");
  assert_puzzle (DRAUGHTS ("W:WK29:BK4", "*"),
                 "Number 1: It has no solution, and the Robot finds no move that is clearly best.");
  assert_puzzle (DRAUGHTS ("W:W32:B23,28", "*"),
                 "Number 1: The game is already over in this position.");
}

static void
test_whole_games (void)
{
  assert_puzzle (ONE_GAME,
                 "Number 1: It begins like a whole game, and no move in it is marked with “!”.");
  assert_puzzle ("1. 22-18 10-14 2. 23-19! 14x23 3. 28x19 11-14 4. 18x11 *",
                 "White to move · 23-19, 14x23, 28x19, 11-14, 18x11");
  assert_puzzle ("1. 22-18! 10-13 2. 26-22 *", "White to move · 22-18, 10-13, 26-22");
}

static void
test_mixed_file (void)
{
  g_autofree char *left_out = NULL;
  g_autoptr (BoardsHomework) homework = import_text (
      BLOCK DRAUGHTS ("W:W22:B4", "1. 22-14 *") CATCH BLOCK "[GameType \"20\"]\n1. 32-28 *\n",
      &left_out);
  g_autofree char *written = boards_homework_write (homework, FALSE);
  g_autoptr (BoardsHomework) again = boards_homework_read (written, FALSE);
  g_auto (GStrv) lines = g_strsplit (left_out, "\n", -1);

  g_assert_cmpuint (boards_homework_get_n_items (again), ==, 2);
  g_assert_true (boards_homework_get_item (again, 1)->record->rules == queen_knight ());
  g_assert_cmpuint (g_strv_length (lines), ==, 3);
  assert_contains (lines[0], "22-14");
  g_assert_cmpstr (lines[1], ==, "Number 4: It repeats an earlier one.");
  g_assert_true (g_str_has_prefix (lines[2], "Number 5: "));
}

static void
test_handout_quotes_no_move (void)
{
  g_autofree char *left_out = NULL;
  g_autoptr (BoardsHomework) homework =
      import_text ("[BoardsHomework \"A\"]\n" DRAUGHTS ("W:W22:B4", "1. 22-14 *"), &left_out);

  g_assert_cmpuint (boards_homework_get_n_items (homework), ==, 0);
  g_assert_cmpstr (left_out, ==, "Number 1: Its solution has a fault in line 4.");
}

static void
test_ids (void)
{
  g_autoptr (BoardsHomework) first = import_text (BLOCK CATCH, NULL);
  g_autoptr (BoardsHomework) second =
      import_text ("[BoardsHomeworkId \"../../../../../../../../../../a/b\"]\n" CATCH DRAUGHTS (
                       "w:w15:b3.", "1. 15-11 *"),
                   NULL);

  /* Stars are stored under it, so it must never change. */
  g_assert_cmpstr (boards_homework_get_item (first, 0)->id, ==, "ccb5f9a632d4aaa9");
  g_assert_cmpstr (boards_homework_get_item (second, 1)->id, ==, "ccb5f9a632d4aaa9");
  g_assert_cmpstr (boards_homework_get_id (first), ==, boards_homework_get_id (second));
}

static void
test_title_stays_text (void)
{
  g_autoptr (BoardsHomework) homework =
      boards_homework_new (NULL, " \"A\" ] {b} \\ <i>ș ", "first");
  g_autofree char *text = boards_homework_write (homework, TRUE);
  g_autoptr (BoardsHomework) own = boards_homework_read (text, TRUE);
  g_autoptr (BoardsHomework) received = boards_homework_read (text, FALSE);

  g_assert_cmpstr (boards_homework_get_title (own), ==, "\"A\" ] {b} \\ <i>ș");
  g_assert_cmpuint (boards_homework_get_n_items (own), ==, 0);
  g_assert_cmpstr (boards_homework_get_author (own), ==, "first");
  g_assert_null (boards_homework_get_author (received));
  g_assert_null (boards_homework_read (BLOCK, FALSE));
}

/* Every lesson and every 20th puzzle comes back from the text as itself. */
static void
test_built_in (void)
{
  for (guint i = 0; i < boards_registry_get_n_games (); i++)
    {
      BoardsRules *rules = boards_registry_get_game (i);
      const BoardsGameInfo *info = boards_rules_get_info (rules);
      g_autoptr (GPtrArray) records = boards_record_array_new ();
      g_autoptr (BoardsHomework) homework = NULL;
      g_autofree char *text = NULL;

      for (guint j = 0; j < info->course->n_lessons; j++)
        g_ptr_array_add (records, boards_record_new_for_lesson (rules, &info->course->lessons[j]));
      for (guint j = 0; j < info->n_puzzles; j += 20)
        g_ptr_array_add (records, boards_record_new_for_puzzle (rules, info->n_puzzles - 1 - j));
      text = boards_write_records (records);
      homework = import_text (text, NULL);

      g_assert_cmpuint (boards_homework_get_n_items (homework), ==, records->len);
      for (guint j = 0; j < records->len; j++)
        if (j < info->course->n_lessons)
          g_assert_true (boards_homework_get_item (homework, j)->lesson ==
                         &info->course->lessons[j]);
        else
          g_assert_nonnull (boards_homework_get_item (homework, j)->built_in.id);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  g_test_add_func ("/homework-reader/given-solutions", test_given_solutions);
  g_test_add_func ("/homework-reader/opening-mistake", test_opening_mistake);
  g_test_add_func ("/homework-reader/missing-solutions", test_missing_solutions);
  g_test_add_func ("/homework-reader/whole-games", test_whole_games);
  g_test_add_func ("/homework-reader/mixed-file", test_mixed_file);
  g_test_add_func ("/homework-reader/handout-quotes-no-move", test_handout_quotes_no_move);
  g_test_add_func ("/homework-reader/ids", test_ids);
  g_test_add_func ("/homework-reader/title-stays-text", test_title_stays_text);
  g_test_add_func ("/homework-reader/built-in", test_built_in);

  return g_test_run ();
}
