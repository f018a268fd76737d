/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-widgets.h"

#include "boards-speech.h"

static void
name_icon_button (gpointer widget, gpointer data)
{
  if (!GTK_IS_BUTTON (widget) || gtk_widget_get_tooltip_text (widget) == NULL)
    return;

  gtk_widget_set_focus_on_click (widget, FALSE);
  boards_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
  /* Or the tooltip would be read out as well */
  boards_set_accessible_description (widget, NULL);
}

void
boards_name_icon_buttons (GtkWidget *widget)
{
  boards_widget_foreach (widget, name_icon_button, NULL);
}

static void
wrap_label (gpointer widget, gpointer data)
{
  if (GTK_IS_LABEL (widget) && GTK_IS_BUTTON (gtk_widget_get_parent (widget)))
    g_object_set (widget, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
}

void
boards_wrap_button_labels (GtkWidget *widget)
{
  boards_widget_foreach (widget, wrap_label, NULL);
}

void
boards_widget_foreach (GtkWidget *widget, GFunc func, gpointer user_data)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    boards_widget_foreach (child, func, user_data);
  func (widget, user_data);
}

void
boards_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
boards_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

int
boards_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

void
boards_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

static void
name_menu_item (gpointer widget, gpointer data)
{
  g_autofree char *text = NULL;

  if (gtk_accessible_get_accessible_role (widget) != GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    return;

  g_object_get (widget, "text", &text, NULL);
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (widget, text);
}

static void
name_menu_items (GtkWidget *popover)
{
  boards_widget_foreach (popover, name_menu_item, NULL);
}

void
boards_menu_button_name_items (GtkMenuButton *button)
{
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_menu_items),
                    NULL);
}
