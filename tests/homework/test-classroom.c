/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <string.h>

#include "boards-classroom.h"
#include "boards-homework-access.h"
#include "boards-homework-commands.h"
#include "boards-homework-reader.h"
#include "boards-results-model.h"
#include "homework-fixture.h"

static void
log_report (BoardsClassroom *classroom, const char *exercise, guint stars, GString *log)
{
  g_string_append_printf (log, "%s=%u\n", exercise, stars);
}

static void
hand_out (BoardsClassroom *classroom, const char *games)
{
  g_autofree char *text = g_strconcat (
      "[BoardsHomework \"Forks\"]\n[BoardsHomeworkId \"0123456789abcdef0123456789abcdef\"]\n",
      games, NULL);
  g_autoptr (BoardsHomework) homework = import_text (text, NULL);
  g_auto (GStrv) exercises = boards_homework_list_exercises (homework);

  boards_classroom_set_homework (classroom, text, (const char *const *) exercises);
}

static void
test_pupil (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsClassroom) classroom = boards_classroom_new (self->navigator);
  g_autoptr (GString) sent = g_string_new (NULL);
  g_autofree char *summary = NULL;
  gpointer set;

  g_signal_connect (classroom, "report", G_CALLBACK (log_report), sent);
  boards_puzzle_stars_submit (italian (), 0, 3);
  boards_homework_model_solve (solve_text (self, CATCH), 0);
  try_moves (self, "e5e3");
  hand_out (classroom, BLOCK);

  boards_classroom_open (classroom);
  set = get_page (self);
  g_assert_true (is_logged (self, "question: Send Your Stars to Your Teacher?"));
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_DECLINE);
  boards_homework_model_solve (set, 0);
  try_moves (self, "15-11 11x2");
  go_back (self);
  g_assert_true (get_boolean (set, "withheld"));
  g_assert_cmpstr (sent->str, ==, "");

  boards_homework_ask_to_send (set);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  g_assert_cmpstr (sent->str, ==, "homework-stars/italian-ccb5f9a632d4aaa9=3\n");
  summary = boards_classroom_dup_summary (classroom);
  g_assert_cmpstr (summary, ==, "Forks · Solved: 1 of 1");

  /* The pupil can change their mind, and change it back. */
  g_assert_true (get_boolean (set, "sending"));
  boards_homework_stop_sending (set);
  assert_text (set, "notice", "Your stars are not being sent to your teacher.");
  g_string_truncate (sent, 0);
  hand_out (classroom, BLOCK);
  g_assert_cmpstr (sent->str, ==, "");
  boards_homework_ask_to_send (set);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  g_assert_cmpstr (sent->str, ==, "homework-stars/italian-ccb5f9a632d4aaa9=3\n");

  /* What a new revision adds has not been agreed to. */
  hand_out (classroom, BLOCK CATCH);
  g_assert_null (strstr (sent->str, "queen-knight"));
  g_assert_true (get_boolean (set, "withheld"));
  assert_text (set, "subtitle", "Solved: 2 of 2");
  assert_notified (self);

  boards_classroom_close (classroom);
  assert_text (set, "notice", NULL);
  g_signal_handlers_disconnect_by_data (classroom, sent);
}

static void
serve (BoardsClassroom *classroom,
       const char *title,
       const char *text,
       const char *const *exercises)
{
  boards_classroom_set_homework (classroom, text, exercises);
}

static void
assert_cell (gpointer page, guint row, guint column, const char *expected)
{
  g_autofree char *text = boards_results_model_describe_cell (page, row, column);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_organizer (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsClassroom) classroom = boards_classroom_new (self->navigator);
  gpointer set = solve_text (self, BLOCK CATCH);
  guint n_withdrawn = 0;
  gpointer table;

  g_signal_connect (classroom, "hand-out", G_CALLBACK (serve), NULL);
  count_signal (classroom, "withdraw", &n_withdrawn);
  g_assert_false (get_boolean (set, "can-give"));
  boards_classroom_set_organizer (classroom, TRUE);
  boards_homework_give (set);
  assert_text (set, "notice", "Everybody in the room has this homework.");

  boards_classroom_show_results (classroom);
  table = get_page (self);
  assert_text (table, "note", "No pupil has this homework yet.");
  boards_classroom_add_result (classroom, "Zoe", (const guint8[]){ 3, 1 });
  boards_classroom_add_result (classroom, "Ana", (const guint8[]){ 0, 2 });
  boards_classroom_commit_results (classroom);
  assert_notified (self);
  assert_text (table, "subtitle", "Finished: 1 of 2");
  assert_cell (table, 0, 0, "Ana, Solved: 1 of 2, 2 of 6 stars");
  assert_cell (table, 0, 1, "Ana, Puzzle 1, not solved");
  assert_cell (table, 1, 2, "Zoe, Puzzle 2, 1 of 3 stars");
  assert_text (table, "note", NULL);

  /* A pupil who keeps their stars has not failed. */
  boards_classroom_add_result (classroom, "Zuri", (const guint8[]){ 0, 0 });
  boards_classroom_commit_results (classroom);
  assert_cell (table, 2, 0, "Zuri, no stars sent");
  assert_cell (table, 2, 1, "Zuri, Puzzle 1, no stars sent");
  assert_text (
      table, "note",
      "A pupil with question marks has solved nothing yet, or has not agreed to send their stars.");

  boards_homework_take_back (set);
  g_assert_cmpuint (n_withdrawn, ==, 0);
  boards_navigator_answer (self->navigator, BOARDS_ANSWER_ACCEPT);
  g_assert_cmpuint (n_withdrawn, ==, 1);

  /* They can still be exported. */
  boards_classroom_close (classroom);
  assert_cell (table, 1, 1, "Zoe, Puzzle 1, 3 of 3 stars");
}

static void
assert_up_to_date (gpointer set, gboolean expected)
{
  assert_text (set, "notice",
               expected ? "Everybody in the room has this homework."
                        : "The room does not have your changes. Hand this homework out again.");
  g_assert_cmpint (get_boolean (set, "can-give"), ==, !expected);
}

static void
test_changes (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsClassroom) classroom = boards_classroom_new (self->navigator);
  g_autoptr (BoardsHomework) source = import_text (BLOCK CATCH, NULL);
  g_autoptr (BoardsHomework) own = boards_make_own_homework (self->navigator);
  g_autoptr (BoardsHomework) reread = NULL;
  g_autofree char *stored = NULL;
  gpointer set;

  for (guint i = 0; i < 2; i++)
    boards_homework_insert (own, i, boards_homework_get_item (source, i));
  boards_homework_model_open (self->navigator, own, NULL, NULL);
  set = get_page (self);
  g_signal_connect (classroom, "hand-out", G_CALLBACK (serve), NULL);
  boards_classroom_set_organizer (classroom, TRUE);
  boards_homework_give (set);
  assert_up_to_date (set, TRUE);

  boards_homework_model_remove (set, 0);
  assert_up_to_date (set, FALSE);
  boards_homework_model_restore (set);
  assert_up_to_date (set, TRUE);
  g_object_set (set, "name", "Week 2", NULL);
  assert_up_to_date (set, FALSE);
  boards_homework_give (set);
  assert_up_to_date (set, TRUE);
  assert_notified (self);

  /* To store it and start again is no change. */
  stored = boards_homework_write (own, TRUE);
  reread = boards_homework_read (stored, TRUE);
  g_assert_true (boards_classroom_is_up_to_date (classroom, reread));
  boards_classroom_close (classroom);
}

static void
test_bad_handout (Fixture *self, gconstpointer data)
{
  g_autoptr (BoardsClassroom) classroom = boards_classroom_new (self->navigator);

  boards_classroom_set_homework (classroom, "Dear Ana", (const char *[]){ "a", NULL });
  g_assert_null (boards_classroom_get_homework (classroom));
  boards_classroom_open (classroom);
  g_assert_null (get_page (self));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/classroom/pupil", test_pupil);
  add_test ("/classroom/organizer", test_organizer);
  add_test ("/classroom/changes", test_changes);
  add_test ("/classroom/bad-handout", test_bad_handout);

  return g_test_run ();
}
