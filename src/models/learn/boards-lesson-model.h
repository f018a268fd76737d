/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_MODEL (boards_lesson_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonModel,
                      boards_lesson_model,
                      BOARDS,
                      LESSON_MODEL,
                      BoardsAttemptModel)

/* The steps of a game's course, one after another and on through its lessons. A wrong move is
 * played with its refutation, and the step then begins again. */

/* `index` is into the course's lessons. It begins at the first of the steps with the fewest stars.
 */
BoardsLessonModel *
boards_lesson_model_new (BoardsNavigator *navigator, BoardsRules *rules, guint index);

/* The same for one lesson, after which it goes back. */
BoardsLessonModel *
boards_lesson_model_new_single (BoardsNavigator *navigator, BoardsRules *rules, guint index);

guint boards_lesson_model_get_index (BoardsLessonModel *self);
const BoardsLesson *boards_lesson_model_get_lesson (BoardsLessonModel *self);

/* Counts from 0 within the lesson. Going to a step that the lesson lacks does nothing. */
guint boards_lesson_model_get_step (BoardsLessonModel *self);
void boards_lesson_model_go_to_step (BoardsLessonModel *self, guint step);

/* Speaks the task with all that the board shows: the pieces, the stars and the count. */
void boards_lesson_model_speak_task (BoardsLessonModel *self);

G_END_DECLS
