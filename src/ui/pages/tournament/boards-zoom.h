/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Allocates a widget of text to `area`, enlarged by `zoom`, or by less if it would not fit. */
void boards_allocate_zoomed (GtkWidget *widget, GdkRectangle area, double zoom);

G_END_DECLS
