/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-widgets.h"

#include "boards-speech.h"

GtkWidget *
boards_icon_button_new (GType type, const char *icon, const char *name, const char *action)
{
  GtkWidget *button = g_object_new (type, "icon-name", icon, "tooltip-text", name, "action-name",
                                    action, "focus-on-click", FALSE, NULL);

  boards_set_accessible_name (button, name);
  /* Or the tooltip would be read out as well */
  boards_set_accessible_description (button, NULL);

  return button;
}

GtkWidget *
boards_text_button_new (const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, NULL);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  return button;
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

void
boards_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_last_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

static void
name_menu_items (GtkWidget *widget)
{
  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    {
      g_autofree char *text = NULL;

      g_object_get (widget, "text", &text, NULL);
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      boards_set_accessible_name (widget, text);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    name_menu_items (child);
}

void
boards_menu_button_name_items (GtkMenuButton *button)
{
  g_signal_connect (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_menu_items),
                    NULL);
}
