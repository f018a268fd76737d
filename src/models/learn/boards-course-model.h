/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COURSE_MODEL (boards_course_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCourseModel, boards_course_model, BOARDS, COURSE_MODEL, BoardsPageModel)

/* The map of a game's lessons, none of which is locked. Its cursor is the lesson last opened. */

BoardsCourseModel *boards_course_model_new (BoardsNavigator *navigator, BoardsRules *rules);

/* The lesson to do next: the first from the cursor on, and round again, that has an unsolved step,
 * or else a star to earn. Returns FALSE, and gives the cursor, if every star is earned. */
gboolean boards_course_model_find_next (BoardsCourseModel *self, guint *index);

/* Does nothing if the course has no lesson of that index. */
void boards_course_model_open (BoardsCourseModel *self, guint index);

void boards_course_model_open_endgames (BoardsCourseModel *self);

G_END_DECLS
