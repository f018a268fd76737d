/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-drop-down.h"

#include "boards-speech.h"
#include "boards-widgets.h"

#define TITLE_KEY "boards-title"

/* The focus goes to the button inside a drop-down. GTK 4.8 names that on its own, and later
 * versions after the drop-down, so both get the name. */
static void
name_choice (GtkDropDown *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self));
  g_autofree char *name =
      g_strjoin (": ", g_object_get_data (G_OBJECT (self), TITLE_KEY),
                 gtk_string_object_get_string (gtk_drop_down_get_selected_item (self)), NULL);

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (GTK_WIDGET (self), name);
}

/* GTK names neither the list of choices nor its rows, lets Tab stop on the pane round them, and
 * first opens the list with the focus on its top row instead of the chosen one. */
static void
prepare_list (gpointer widget, gpointer self)
{
  const char *chosen = gtk_string_object_get_string (gtk_drop_down_get_selected_item (self));
  GtkWidget *row = widget;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    gtk_widget_set_focusable (widget, FALSE);
  if (GTK_IS_LIST_VIEW (widget))
    boards_set_accessible_name (widget, g_object_get_data (self, TITLE_KEY));
  if (!GTK_IS_LABEL (widget) || gtk_widget_get_ancestor (widget, GTK_TYPE_LIST_VIEW) == NULL)
    return;

  while (!GTK_IS_LIST_VIEW (gtk_widget_get_parent (row)))
    row = gtk_widget_get_parent (row);
  boards_set_accessible_name (row, gtk_label_get_text (widget));
  if (gtk_widget_get_mapped (row) && g_str_equal (gtk_label_get_text (widget), chosen))
    gtk_widget_grab_focus (row);
}

static void
on_toggled (GtkDropDown *self)
{
  boards_widget_foreach (GTK_WIDGET (self), prepare_list, self);
}

void
boards_drop_down_bind (GtkDropDown *self,
                       const char *title,
                       const char *const *choices,
                       gpointer model,
                       const char *property)
{
  g_autoptr (GtkStringList) list = NULL;
  GtkWidget *button;

  g_return_if_fail (GTK_IS_DROP_DOWN (self));
  g_return_if_fail (gtk_widget_get_root (GTK_WIDGET (self)) == NULL);

  /* Orca would read a combo box and then the button in it, which has the focus. It passes over a
   * group that has the name of its only child. */
  button = gtk_widget_get_first_child (GTK_WIDGET (self));
  g_object_set (self, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  g_object_set (button, "accessible-role", GTK_ACCESSIBLE_ROLE_COMBO_BOX, NULL);

  list = gtk_string_list_new (choices);
  gtk_drop_down_set_model (self, G_LIST_MODEL (list));
  g_object_bind_property (model, property, self, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_set_data_full (G_OBJECT (self), TITLE_KEY, g_strdup (title), g_free);
  g_signal_connect (self, "notify::selected", G_CALLBACK (name_choice), NULL);
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);
  name_choice (self);
}
