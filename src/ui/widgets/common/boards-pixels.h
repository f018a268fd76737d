/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Drawing on whole pixels of the screen. At a scale such as 125%, a widget begins between two. */

/* The multiple of 1 / `scale` that is nearest to `length`. */
double boards_pixels_round (double length, double scale);

/* Makes a widget allocate and draw again when its scale changes, or its place among the pixels. */
void boards_pixels_watch (GtkWidget *widget);

/* Moves the origin of the widget's snapshot to the nearest corner of a pixel. */
void boards_pixels_align (GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
