/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-drop-down.h"

#include "boards-speech.h"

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

void
boards_drop_down_bind (GtkDropDown *self,
                       const char *title,
                       const char *const *choices,
                       gpointer model,
                       const char *property)
{
  g_autoptr (GtkStringList) list = gtk_string_list_new (choices);

  gtk_drop_down_set_model (self, G_LIST_MODEL (list));
  g_object_bind_property (model, property, self, "selected",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  g_object_set_data_full (G_OBJECT (self), TITLE_KEY, g_strdup (title), g_free);
  g_signal_connect (self, "notify::selected", G_CALLBACK (name_choice), NULL);
  name_choice (self);
}
