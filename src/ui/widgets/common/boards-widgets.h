/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Small things that many views need. */

/* A button that shows an icon. `name` is its tooltip and its accessible name. */
GtkWidget *
boards_icon_button_new (GType type, const char *icon, const char *name, const char *action);

/* A button whose label wraps, so that a long translation never widens the window. */
GtkWidget *boards_text_button_new (const char *label, const char *action);

/* Sets plain text, and hides the label while there is none. */
void boards_label_show_text (GtkLabel *label, const char *text);

void boards_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present);

/* For the dispose function of a widget that holds its children itself. */
void boards_widget_remove_children (GtkWidget *widget);

/* GTK 4.22 leaves the items of a menu without accessible names. This gives them their labels. */
void boards_menu_button_name_items (GtkMenuButton *button);

G_END_DECLS
