/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-course-model.h"
#include "boards-lesson-model.h"
#include "boards-puzzle-stars.h"
#include "model-fixture.h"

static gpointer
open_lesson (Fixture *self, BoardsRules *rules, const char *id)
{
  return open_route (self, (BoardsRoute){ BOARDS_ROUTE_COURSE, rules, .text = id });
}

static const BoardsReport *
get_report (gpointer page)
{
  const BoardsReport *report;

  g_object_get (page, "report", &report, NULL);
  return report;
}

static void
solve (Fixture *self, gpointer page)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (page);

  while (!boards_attempt_is_solved (attempt))
    {
      guint n_moves;

      boards_attempt_stop_showing (attempt);
      n_moves = boards_attempt_count_moves (attempt);
      boards_game_model_move (page, &boards_attempt_get_remaining (attempt)->moves[0]);
      WAIT_UNTIL (boards_attempt_count_moves (attempt) > n_moves);
      assert_notified (self);
    }
}

static void
test_first_step_is_shown_and_handed_over (Fixture *self, gconstpointer data)
{
  gpointer page = open_lesson (self, italian (), "moving");
  BoardsSquareSet star = boards_square_bit (square_of (italian (), "19"));

  g_assert_false (get_boolean (page, "can-move"));
  assert_contains (self->log->str, "speak: Watch first.");
  WAIT_UNTIL (boards_game_get_ply (boards_game_model_get_game (page)) == 1);
  g_assert_cmphex (get_marks (page).squares[BOARDS_MARK_STAR], ==, 0);

  WAIT_UNTIL (get_boolean (page, "can-move"));
  assert_notified (self);
  assert_contains (self->spoken->str, "Now you try!");
  assert_contains (self->spoken->str, "white man: 22.");
  assert_contains (self->spoken->str, "Stars to collect: 19.");
  g_assert_cmphex (get_marks (page).squares[BOARDS_MARK_STAR], ==, star);
  g_assert_cmpuint (get_marks (page).n_arrows, ==, 1);

  make_moves (self, "22-19");
  assert_sound (self, BOARDS_SOUND_WIN);
  g_assert_cmpstr (get_report (page)->next_label, ==, "Next Step");
  g_assert_cmpuint (boards_lesson_stars_add_up (italian (), NULL).stars, ==, 3);
  assert_showing_changes_nothing (self);
}

static void
test_wrong_move_is_shown_and_the_step_resets (Fixture *self, gconstpointer data)
{
  gpointer page = open_lesson (self, italian (), "safe");
  BoardsGame *game = boards_game_model_get_game (page);

  make_moves (self, "22-19");
  assert_sound (self, BOARDS_SOUND_REFUSE);
  g_assert_false (get_boolean (page, "can-move"));

  /* A quick player need not wait. */
  boards_game_model_refuse_input (page);
  g_assert_cmpuint (boards_game_get_n_plies (game), ==, 0);
  assert_text (page, "message", "Your piece can be captured on 19. Try again.");
  g_assert_cmpint (get_marks (page).arrows[0].kind, ==, BOARDS_ARROW_REFUSED);

  make_moves (self, "22-18");
  g_assert_cmpuint (get_report (page)->stars, ==, 2);
  g_assert_cmpstr (get_report (page)->other_action, ==, "lesson.again");
}

static void
test_lesson_leads_to_the_next (Fixture *self, gconstpointer data)
{
  gpointer page = open_lesson (self, queen_knight (), "corner-trap");
  guint index = boards_lesson_model_get_index (page);
  guint next;

  for (guint step = 1; step < boards_lesson_model_get_lesson (page)->n_steps; step++)
    {
      solve (self, page);
      boards_attempt_model_next (page);
    }
  solve (self, page);
  g_assert_cmpstr (get_report (page)->heading, ==, "Lesson complete!");
  g_assert_cmpstr (get_report (page)->summary, ==, "Stars in this lesson: 12 of 12");

  boards_attempt_model_next (page);
  assert_text (page, "title", "The Edge Trap");
  assert_text (page, "subtitle", "Step 1 of 5");
  g_assert_true (boards_course_model_find_next (go_back (self), &next));
  g_assert_cmpuint (next, ==, index + 1);
}

static void
test_map_points_to_the_next_lesson (Fixture *self, gconstpointer data)
{
  const BoardsCourse *course = boards_rules_get_info (queen_knight ())->course;
  gpointer map = open_lesson (self, queen_knight (), NULL);
  guint next;

  for (guint i = 0; i < course->n_lessons; i++)
    for (guint j = 0; j < course->lessons[i].n_steps; j++)
      if (j != 2 || (i != 1 && i != 3))
        boards_lesson_stars_submit (queen_knight (), &course->lessons[i].steps[j], 3);
  boards_lesson_stars_submit (queen_knight (), &course->lessons[1].steps[2], 1);

  /* An unsolved step comes before a missing star. */
  g_assert_true (boards_course_model_find_next (map, &next));
  g_assert_cmpuint (next, ==, 3);
  boards_course_model_open (map, next);
  assert_text (get_page (self), "subtitle", "Step 3 of 6");
  solve (self, get_page (self));

  g_assert_true (boards_course_model_find_next (go_back (self), &next));
  g_assert_cmpuint (next, ==, 1);
  boards_lesson_stars_submit (queen_knight (), &course->lessons[1].steps[2], 3);
  g_assert_false (boards_course_model_find_next (map, &next));
}

static void
test_link_opens_a_lesson_over_one_map (Fixture *self, gconstpointer data)
{
  open_lesson (self, italian (), "moving");
  assert_text (open_lesson (self, italian (), "blocking"), "title", "Blocking");
  g_assert_true (BOARDS_IS_COURSE_MODEL (go_back (self)));
  go_back (self);
  g_assert_false (boards_navigator_can_go_back (self->navigator));
  g_assert_true (BOARDS_IS_COURSE_MODEL (open_lesson (self, italian (), "no-such-lesson")));
}

/* With a hint in each, since the coach has to cope with a side that has no piece. */
static void
test_every_step_can_be_played (Fixture *self, gconstpointer data)
{
  BoardsRules *games[] = { queen_knight (), italian () };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      gpointer map = open_lesson (self, games[i], NULL);
      BoardsPuzzleTally tally;

      boards_course_model_open (map, 0);
      while (get_page (self) != map)
        {
          boards_attempt_model_hint (get_page (self));
          boards_attempt_model_hint (get_page (self));
          g_assert_cmpuint (get_marks (get_page (self)).n_arrows, >, 0);
          solve (self, get_page (self));
          boards_attempt_model_next (get_page (self));
        }

      tally = boards_lesson_stars_add_up (games[i], NULL);
      g_assert_cmpuint (tally.n_solved, ==, tally.n_all);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);

  add_test ("/lesson-model/first-step-is-shown-and-handed-over",
            test_first_step_is_shown_and_handed_over);
  add_test ("/lesson-model/wrong-move-is-shown-and-the-step-resets",
            test_wrong_move_is_shown_and_the_step_resets);
  add_test ("/lesson-model/lesson-leads-to-the-next", test_lesson_leads_to_the_next);
  add_test ("/lesson-model/map-points-to-the-next-lesson", test_map_points_to_the_next_lesson);
  add_test ("/lesson-model/link-opens-a-lesson-over-one-map",
            test_link_opens_a_lesson_over_one_map);
  add_test ("/lesson-model/every-step-can-be-played", test_every_step_can_be_played);

  return g_test_run ();
}
