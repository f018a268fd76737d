/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lays out two children: a square picture, then its text. The text stands beside the picture where
 * there is room, and below it where there is not. */
#define BOARDS_TYPE_FIGURE_LAYOUT (boards_figure_layout_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFigureLayout,
                      boards_figure_layout,
                      BOARDS,
                      FIGURE_LAYOUT,
                      GtkLayoutManager)

G_END_DECLS
