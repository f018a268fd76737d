/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps the touch that has just begun from scrolling any GtkScrolledWindow around the widget. Those
 * take a moving finger even from a gesture that has claimed it. */
void boards_touch_prevent_scrolling (GtkWidget *widget);

G_END_DECLS
