/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_CHOICE_PAGE (boards_lesson_choice_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonChoicePage,
                      boards_lesson_choice_page,
                      BOARDS,
                      LESSON_CHOICE_PAGE,
                      BoardsPage)

/* Shows a BoardsLessonChoiceModel. */

G_END_DECLS
