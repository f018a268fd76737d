/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"
#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_PICTURE (boards_lesson_picture_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonPicture, boards_lesson_picture, BOARDS, LESSON_PICTURE, GtkWidget)

/* A square picture of a lesson: the part of the board on which its first step is played, with the
 * goal and the first move. It is as large as it is allowed to be, and only decoration. */
GtkWidget *boards_lesson_picture_new (BoardsRules *rules, const BoardsLesson *lesson);

G_END_DECLS
