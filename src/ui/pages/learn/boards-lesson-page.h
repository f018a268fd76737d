/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_PAGE (boards_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonPage, boards_lesson_page, BOARDS, LESSON_PAGE, BoardsPage)

/* Shows a BoardsLessonModel: its steps, one large board, and the task or the result.
 *
 * Actions: lesson.hint, .again, .next, .task and .type. */

G_END_DECLS
