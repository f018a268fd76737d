/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_LESSON_GRID (boards_lesson_grid_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLessonGrid, boards_lesson_grid, BOARDS, LESSON_GRID, GtkWidget)

/* Lays its children out in rows of equal tiles, with as many columns as fit. */

G_END_DECLS
