/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-results-csv.h"
#include "boards-results-model.h"
#include "homework-fixture.h"

static char *
write_pupil (const char *name, char separator)
{
  g_autoptr (BoardsHomework) homework = import_text (BLOCK CATCH, NULL);
  g_autoptr (BoardsResults) results = boards_results_new_for_homework (homework);
  g_auto (GStrv) exercises = boards_homework_list_exercises (homework);

  boards_results_add_pupil (results, name, (const char *const *) exercises,
                            (const guint8[]){ 2, 0 });
  return boards_results_write_csv (results, separator);
}

static void
test_csv (void)
{
  g_autofree char *text = write_pupil ("Ștefan \"S\"; Pop", ';');

  g_assert_cmpstr (text, ==,
                   "\xef\xbb\xbf\"Name\";\"Solved\";\"Stars\";\"Puzzle 1\";\"Puzzle 2\"\r\n"
                   "\"Ștefan \"\"S\"\"; Pop\";1;2;2;0\r\n");
}

static void
test_csv_of_unknown_stars (void)
{
  g_autoptr (BoardsHomework) homework = import_text (BLOCK CATCH, NULL);
  g_autoptr (BoardsResults) results = boards_results_new_for_homework (homework);
  g_autofree char *text = NULL;

  boards_results_add_pupil (results, "Ada", (const char *[]){ NULL }, NULL);
  text = boards_results_write_csv (results, ',');
  assert_contains (text, "\r\n\"Ada\",,,,\r\n");
}

static void
test_names_stay_text (void)
{
  static const char *const guarded[] = { "=1+1", "+40",   "-Ana",   "@SUM(A1)", "007",  "1/2",
                                         "1e5",  "May 5", "mar-26", "TRUE",     "Vero", "＝1",
                                         "'Ana", "#N/A",  "(5)",    "€5",       "R$5" };
  static const char *const plain[] = { "Ana",    "Élodie", "Ana Maria", "R2D2",
                                       "Truett", "O'Neil", "李明" };

  for (guint i = 0; i < G_N_ELEMENTS (guarded) + G_N_ELEMENTS (plain); i++)
    {
      gboolean is_guarded = i < G_N_ELEMENTS (guarded);
      const char *name = is_guarded ? guarded[i] : plain[i - G_N_ELEMENTS (guarded)];
      g_autofree char *text = write_pupil (name, ',');
      g_autofree char *row =
          g_strdup_printf ("\r\n\"%s%s\",1,2,2,0\r\n", is_guarded ? "'" : "", name);

      assert_contains (text, row);
    }
}

static void
choose_subject (gpointer page, const char *name)
{
  g_auto (GStrv) names = boards_results_model_name_subjects (page);
  guint index = 0;

  g_assert_true (g_strv_contains ((const char *const *) names, name));
  while (!g_str_equal (names[index], name))
    index++;
  g_object_set (page, "subject", index, NULL);
}

static void
test_players (Fixture *self, gconstpointer data)
{
  const BoardsLesson *lesson = &boards_rules_get_info (italian ())->course->lessons[0];
  g_autoptr (GFile) file = make_file ("results.csv", "");
  g_autofree char *unfinished = NULL;
  g_autofree char *text = NULL;
  gpointer page;

  change_player (self, "Zoe");
  boards_lesson_stars_submit (italian (), &lesson->steps[0], 2);
  boards_puzzle_stars_submit (italian (), 41, 3);
  change_player (self, "Ana");
  for (guint i = 0; i < lesson->n_steps; i++)
    boards_lesson_stars_submit (italian (), &lesson->steps[i], 1);

  open_list (self);
  boards_results_model_open (self->navigator, NULL);
  page = get_page (self);
  choose_subject (page, "Lessons · Italian Draughts");
  g_assert_cmpstr (boards_results_model_get_name (page, 0), ==, "Ana");
  g_assert_cmpuint (boards_results_model_get_tally (page, 0, 0).n_solved, ==, 1);
  g_assert_cmpuint (boards_results_model_get_tally (page, 1, 0).n_solved, ==, 0);
  unfinished = boards_results_model_describe_cell (page, 1, 1);
  assert_contains (unfinished, ", not finished, 2 of ");

  choose_subject (page, "Puzzles · Italian Draughts");
  boards_results_model_next_page (page);
  g_assert_cmpstr (boards_results_model_get_heading (page, 2), ==, "42");
  g_assert_cmpuint (boards_results_model_get_tally (page, 1, 2).stars, ==, 3);
  assert_notified (self);

  boards_results_model_export (page);
  boards_navigator_give_file (self->navigator, file);
  WAIT_UNTIL (is_logged (self, "Saved as “results.csv”."));
  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  assert_contains (text, "\r\n\"Zoe\",1,3,0,");
  assert_contains (text, "\"Puzzle 1000\"");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  g_test_add_func ("/results/csv", test_csv);
  g_test_add_func ("/results/csv-of-unknown-stars", test_csv_of_unknown_stars);
  g_test_add_func ("/results/names-stay-text", test_names_stay_text);
  add_test ("/results/players", test_players);

  return g_test_run ();
}
