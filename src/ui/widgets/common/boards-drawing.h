/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-art.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_DRAWING (boards_drawing_get_type ())
G_DECLARE_FINAL_TYPE (BoardsDrawing, boards_drawing, BOARDS, DRAWING, GtkWidget)

/* One of the drawings of boards-art.h, as decoration: a screen reader passes over it.
 * Properties: "art" and "size". */
GtkWidget *boards_drawing_new (const char *art, int size);

/* Keeps one style. Any other drawing follows the application's light or dark style. */
GtkWidget *boards_drawing_new_with_style (const char *art, int size, BoardsArtStyle style);

void boards_drawing_set_art (BoardsDrawing *self, const char *art);

G_END_DECLS
