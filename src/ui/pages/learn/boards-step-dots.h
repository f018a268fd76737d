/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lesson-model.h"
#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_STEP_DOTS (boards_step_dots_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStepDots, boards_step_dots, BOARDS, STEP_DOTS, GtkBox)

/* A button for each step of the lesson in view, which shows its stars and goes to it. */

/* For as long as the widget lives. */
void boards_step_dots_follow (BoardsStepDots *self, BoardsLessonModel *model);

G_END_DECLS
