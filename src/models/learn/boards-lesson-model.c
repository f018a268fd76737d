/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-lesson-model.h"

#include <glib/gi18n.h>

#include "boards-attempt-text.h"
#include "boards-goal-marks.h"
#include "boards-puzzle-stars.h"
#include "boards-wording.h"

struct _BoardsLessonModel
{
  BoardsAttemptModel parent_instance;

  BoardsRules *rules;
  guint index;
  guint step;
  gboolean is_single;
  gboolean wrong_at_start; /* Whether the last wrong move was the first of its step */
};

G_DEFINE_FINAL_TYPE (BoardsLessonModel, boards_lesson_model, BOARDS_TYPE_ATTEMPT_MODEL)

static const BoardsLesson *
get_lesson (BoardsLessonModel *self)
{
  return &boards_rules_get_info (self->rules)->course->lessons[self->index];
}

static gboolean
is_last_step (BoardsLessonModel *self)
{
  return self->step + 1 == get_lesson (self)->n_steps;
}

static gboolean
is_last_lesson (BoardsLessonModel *self)
{
  return self->index + 1 == boards_rules_get_info (self->rules)->course->n_lessons;
}

static void
speak_goal_squares (BoardsLessonModel *self)
{
  BoardsMarks marks = { 0 };
  g_autofree char *list = NULL;
  g_autofree char *text = NULL;

  boards_marks_add_goal (&marks, boards_attempt_model_get_attempt (self));
  list = boards_list_squares (self->rules,
                              marks.squares[BOARDS_MARK_STAR] | marks.squares[BOARDS_MARK_EXIT]);
  if (marks.squares[BOARDS_MARK_STAR] != 0)
    /* Translators: %s is one or more squares on which a star lies, such as “c4, f7”. */
    text = g_strdup_printf (_ ("Stars to collect: %s."), list);
  else if (marks.squares[BOARDS_MARK_EXIT] != 0)
    /* Translators: %s is one or more squares, such as “c4, f7”. */
    text = g_strdup_printf (_ ("Horseshoes show where the marked piece can go: %s."), list);
  boards_page_model_speak (self, text);
}

static void
speak_board (BoardsLessonModel *self)
{
  boards_board_model_speak_position (BOARDS_BOARD_MODEL (self));
  speak_goal_squares (self);
}

static void
speak_example (BoardsLessonModel *self, const BoardsParsedPuzzle *puzzle)
{
  BoardsPosition position = puzzle->start;

  for (guint i = 0; i < puzzle->solution.n_moves; i++)
    {
      g_autofree char *move =
          boards_rules_describe_move (self->rules, &position, &puzzle->solution.moves[i]);

      boards_page_model_speak (self, move);
      boards_parsed_puzzle_apply (puzzle, &position, &puzzle->solution.moves[i]);
    }
}

/* Each move that was shown cut the speech short, so all that matters is said now. */
static void
on_rewound (BoardsLessonModel *self, BoardsAttempt *attempt)
{
  g_autofree char *feedback = boards_attempt_describe_last_try (attempt);

  boards_page_model_stop_speech (self);
  switch (boards_attempt_get_last_try (attempt))
    {
    case BOARDS_TRY_EXAMPLE:
      speak_example (self, boards_attempt_get_puzzle (attempt));
      boards_page_model_speak (self, feedback);
      boards_lesson_model_speak_task (self);
      g_signal_emit_by_name (self, "narrate");
      break;
    case BOARDS_TRY_WRONG:
      if (self->wrong_at_start)
        boards_attempt_model_draw_refutation (self);
      boards_board_model_say (self, feedback);
      speak_board (self);
      break;
    default:
      boards_page_model_speak (self, feedback);
    }
}

static void
on_judged (BoardsLessonModel *self, BoardsAttempt *attempt)
{
  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_GOOD)
    speak_goal_squares (self);
}

static void
begin (BoardsLessonModel *self, guint index, guint step, gboolean with_example)
{
  BoardsPuzzle puzzle;
  BoardsAttempt *attempt;

  self->index = index;
  self->step = step;
  puzzle = get_lesson (self)->steps[step];
  puzzle.shown &= with_example;
  boards_attempt_model_begin (self, self->rules, &puzzle);

  attempt = boards_attempt_model_get_attempt (self);
  g_signal_connect_object (attempt, "judged", G_CALLBACK (on_judged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (attempt, "rewound", G_CALLBACK (on_rewound), self, G_CONNECT_SWAPPED);
}

static void
boards_lesson_model_start_again (BoardsAttemptModel *model)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (model);

  begin (self, self->index, self->step, FALSE);
}

static void
boards_lesson_model_next (BoardsAttemptModel *model)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (model);

  if (!is_last_step (self))
    begin (self, self->index, self->step + 1, TRUE);
  else if (!is_last_lesson (self) && !self->is_single)
    begin (self, self->index + 1, 0, TRUE);
  else
    boards_navigator_remove (boards_page_model_get_navigator (self), self);
}

static void
boards_lesson_model_solved (BoardsAttemptModel *model, guint stars)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (model);

  boards_lesson_stars_submit (self->rules, &get_lesson (self)->steps[self->step], stars);
}

static void
boards_lesson_model_complete_report (BoardsAttemptModel *model, BoardsReport *report)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (model);
  BoardsPuzzleTally lesson = boards_lesson_stars_add_up (self->rules, get_lesson (self));
  BoardsPuzzleTally course = boards_lesson_stars_add_up (self->rules, NULL);
  const char *heading = _ ("Well done!");

  report->next_label = _ ("Next Step");
  report->next_action = "lesson.next";
  if (is_last_step (self))
    {
      if (is_last_lesson (self) && course.n_solved == course.n_all)
        heading = _ ("You have finished every lesson!");
      else if (lesson.n_solved == lesson.n_all)
        heading = _ ("Lesson complete!");

      /* Translators: The first %u is the stars earned in a lesson, the second all that it has. */
      report->summary =
          g_strdup_printf (_ ("Stars in this lesson: %u of %u"), lesson.stars, lesson.possible);
      report->next_label = is_last_lesson (self) ? _ ("Lessons") : _ ("Next Lesson");
      if (self->is_single)
        report->next_label = _ ("Done");
    }

  report->heading = g_strdup (heading);
  /* Starting again does not bring back a star that a hint has cost. */
  if (report->stars + boards_attempt_get_hints (boards_attempt_model_get_attempt (self)) <
      report->possible_stars)
    {
      report->other_label = _ ("Start Again");
      report->other_action = "lesson.again";
    }
}

static void
boards_lesson_model_handle_wrong_move (BoardsAttemptModel *model)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);
  const BoardsLine *refutation = boards_attempt_get_refutation (attempt);
  g_autofree char *feedback = boards_attempt_describe_last_try (attempt);
  BoardsMarks threat = { 0 };

  BOARDS_LESSON_MODEL (model)->wrong_at_start = boards_attempt_count_moves (attempt) == 0;
  boards_attempt_show_refutation (attempt);
  boards_page_model_speak (model, feedback);

  if (refutation->n_moves > 1)
    boards_marks_add_arrow (&threat, &refutation->moves[1].path, BOARDS_ARROW_ALTERNATIVE);
  boards_game_model_set_marks (model, &threat);
}

static void
boards_lesson_model_add_marks (BoardsGameModel *model, BoardsMarks *marks)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);

  boards_marks_add_goal (marks, attempt);
  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_EXAMPLE &&
      boards_game_get_ply (boards_attempt_get_game (attempt)) == 0)
    boards_marks_add_arrow (marks, &boards_attempt_get_puzzle (attempt)->solution.moves[0].path,
                            BOARDS_ARROW_MOVE);
}

static void
boards_lesson_model_introduce_game (BoardsGameModel *model)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (model);
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (self);
  g_autofree char *feedback = boards_attempt_describe_last_try (attempt);
  g_autofree char *step = NULL;

  g_object_get (self, "subtitle", &step, NULL);
  boards_page_model_speak (self, step);
  if (boards_attempt_is_showing (attempt))
    boards_page_model_speak (self, feedback);
  else
    boards_lesson_model_speak_task (self);
}

static BoardsStatus
boards_lesson_model_dup_status (BoardsBoardModel *model)
{
  BoardsAttempt *attempt = boards_attempt_model_get_attempt (model);
  const char *tip = _ (get_lesson (BOARDS_LESSON_MODEL (model))->tip);
  g_autofree char *task = boards_attempt_describe_task (attempt);
  g_autofree char *feedback = boards_attempt_describe_last_try (attempt);
  BoardsStatus status = boards_status_make (
      boards_art_name_goal (boards_attempt_get_puzzle (attempt)->goal), task, NULL);

  if (boards_attempt_get_last_try (attempt) == BOARDS_TRY_EXAMPLE)
    status.detail = g_strjoin (" ", feedback, tip, NULL);
  else
    status.detail = g_strdup (feedback != NULL ? feedback : tip);

  return status;
}

static char *
boards_lesson_model_dup_title (BoardsPageModel *page)
{
  return g_strdup (_ (get_lesson (BOARDS_LESSON_MODEL (page))->title));
}

static char *
boards_lesson_model_dup_subtitle (BoardsPageModel *page)
{
  BoardsLessonModel *self = BOARDS_LESSON_MODEL (page);

  /* Translators: The first %u is the number of a step in a lesson, the second how many it has. */
  return g_strdup_printf (_ ("Step %u of %u"), self->step + 1, get_lesson (self)->n_steps);
}

static void
boards_lesson_model_class_init (BoardsLessonModelClass *klass)
{
  BoardsPageModelClass *page_class = BOARDS_PAGE_MODEL_CLASS (klass);
  BoardsGameModelClass *game_class = BOARDS_GAME_MODEL_CLASS (klass);
  BoardsAttemptModelClass *attempt_class = BOARDS_ATTEMPT_MODEL_CLASS (klass);

  page_class->dup_title = boards_lesson_model_dup_title;
  page_class->dup_subtitle = boards_lesson_model_dup_subtitle;
  BOARDS_BOARD_MODEL_CLASS (klass)->dup_status = boards_lesson_model_dup_status;
  game_class->introduce_game = boards_lesson_model_introduce_game;
  game_class->add_marks = boards_lesson_model_add_marks;
  attempt_class->start_again = boards_lesson_model_start_again;
  attempt_class->next = boards_lesson_model_next;
  attempt_class->solved = boards_lesson_model_solved;
  attempt_class->complete_report = boards_lesson_model_complete_report;
  attempt_class->handle_wrong_move = boards_lesson_model_handle_wrong_move;
}

static void
boards_lesson_model_init (BoardsLessonModel *self)
{
}

BoardsLessonModel *
boards_lesson_model_new (BoardsNavigator *navigator, BoardsRules *rules, guint index)
{
  const BoardsLesson *lesson;
  BoardsLessonModel *self;
  guint first = 0;

  g_return_val_if_fail (index < boards_rules_get_info (rules)->course->n_lessons, NULL);

  lesson = &boards_rules_get_info (rules)->course->lessons[index];
  for (guint step = 1; step < lesson->n_steps; step++)
    if (boards_lesson_stars_get (rules, &lesson->steps[step]) <
        boards_lesson_stars_get (rules, &lesson->steps[first]))
      first = step;

  self = boards_page_model_new (BOARDS_TYPE_LESSON_MODEL, navigator);
  self->rules = rules;
  begin (self, index, first, TRUE);
  return self;
}

BoardsLessonModel *
boards_lesson_model_new_single (BoardsNavigator *navigator, BoardsRules *rules, guint index)
{
  BoardsLessonModel *self = boards_lesson_model_new (navigator, rules, index);

  self->is_single = TRUE;
  return self;
}

guint
boards_lesson_model_get_index (BoardsLessonModel *self)
{
  g_return_val_if_fail (BOARDS_IS_LESSON_MODEL (self), 0);
  return self->index;
}

const BoardsLesson *
boards_lesson_model_get_lesson (BoardsLessonModel *self)
{
  g_return_val_if_fail (BOARDS_IS_LESSON_MODEL (self), NULL);
  return get_lesson (self);
}

guint
boards_lesson_model_get_step (BoardsLessonModel *self)
{
  g_return_val_if_fail (BOARDS_IS_LESSON_MODEL (self), 0);
  return self->step;
}

void
boards_lesson_model_go_to_step (BoardsLessonModel *self, guint step)
{
  g_return_if_fail (BOARDS_IS_LESSON_MODEL (self));

  if (step < get_lesson (self)->n_steps)
    begin (self, self->index, step, TRUE);
}

void
boards_lesson_model_speak_task (BoardsLessonModel *self)
{
  g_autofree char *task = NULL;
  g_autofree char *count = NULL;
  double fraction;

  g_return_if_fail (BOARDS_IS_LESSON_MODEL (self));

  task = boards_attempt_describe_task (boards_attempt_model_get_attempt (self));
  count = boards_game_model_describe_counter (BOARDS_GAME_MODEL (self), &fraction);
  boards_page_model_speak (self, task);
  speak_board (self);
  boards_page_model_speak (self, count);
  boards_page_model_speak (self, _ (get_lesson (self)->tip));
}
