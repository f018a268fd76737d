/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_CHOICE_MODEL (boards_lesson_choice_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonChoiceModel,
                      boards_lesson_choice_model,
                      BOARDS,
                      LESSON_CHOICE_MODEL,
                      BoardsPageModel)

/* Every game's lessons, each of which is in some homework or not. A change takes effect at once. */

void boards_lesson_choice_model_open (BoardsNavigator *navigator, BoardsHomework *homework);

gboolean boards_lesson_choice_model_is_chosen (BoardsLessonChoiceModel *self,
                                               const BoardsLesson *lesson);
void boards_lesson_choice_model_toggle (BoardsLessonChoiceModel *self,
                                        BoardsRules *rules,
                                        const BoardsLesson *lesson);

G_END_DECLS
