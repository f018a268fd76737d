/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Small things that many widgets need. */

/* Makes the label of each button inside wrap, so that a long translation never widens the window.
 */
void boards_wrap_button_labels (GtkWidget *widget);

/* Calls `func` on the widget and on all that is inside it, the innermost first. */
void boards_widget_foreach (GtkWidget *widget, GFunc func, gpointer user_data);

/* Sets plain text, and hides the label while there is none. */
void boards_label_show_text (GtkLabel *label, const char *text);

void boards_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);

int boards_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* For the dispose function of a widget that holds its children itself. */
void boards_widget_remove_children (GtkWidget *widget);

G_END_DECLS
