/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-homework-row.h"

#include "boards-speech.h"

static GtkWidget *
make_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

GtkWidget *
boards_homework_row_new (GtkWidget *picture,
                         const char *title,
                         const char *detail,
                         GtkWidget *extra,
                         const char *description)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", box, "css-classes",
                                 (const char *[]){ "card", "homework-row", NULL }, NULL);

  gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
  gtk_widget_set_hexpand (picture, FALSE);
  gtk_box_append (box, picture);
  gtk_box_append (box, GTK_WIDGET (texts));
  gtk_box_append (texts, make_label (title, "heading"));
  gtk_box_append (texts, make_label (detail, "caption"));
  if (extra != NULL)
    gtk_box_append (texts, extra);

  boards_set_accessible_name (row, title);
  boards_set_accessible_description (row, description);
  return row;
}

void
boards_homework_row_set_action (GtkWidget *row, const char *action, guint index)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
}

GtkWidget *
boards_box_get_nearest_child (GtkWidget *box, guint index)
{
  GtkWidget *child = gtk_widget_get_first_child (box);

  for (; index > 0 && child != gtk_widget_get_last_child (box); index--)
    child = gtk_widget_get_next_sibling (child);
  return child;
}
