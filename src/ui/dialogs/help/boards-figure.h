/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-exercise.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FIGURE (boards_figure_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFigure, boards_figure, BOARDS, FIGURE, GtkWidget)

/* A diagram of the help with its caption. While its exercise is active, the board can be played. */
GtkWidget *boards_figure_new (BoardsRules *rules, BoardsExercise *exercise);

G_END_DECLS
