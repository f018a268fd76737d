/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-drop-down.h"

#include <glib/gi18n.h>

#include "boards-speech.h"

static const BoardsTimeControl time_controls[] = {
  { 0, 0 }, { 60, 1 }, { 180, 2 }, { 300, 3 }, { 600, 5 }, { 900, 10 }, { 1800, 30 },
};

/* The focus goes to the button inside a drop-down. GTK 4.8 names that on its own, and later
 * versions after the drop-down, so both get the name. */
static void
name_choice (GtkDropDown *drop_down, GParamSpec *pspec, const char *title)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (drop_down));
  g_autofree char *name = g_strdup_printf (
      "%s: %s", title, gtk_string_object_get_string (gtk_drop_down_get_selected_item (drop_down)));

  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (GTK_WIDGET (drop_down), name);
}

static void
free_title (gpointer title, GClosure *closure)
{
  g_free (title);
}

GtkDropDown *
boards_drop_down_new (const char *title, GtkStringList *choices, guint selected)
{
  GtkDropDown *self = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (choices), NULL));

  gtk_drop_down_set_selected (self, selected);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);

  name_choice (self, NULL, title);
  g_signal_connect_data (self, "notify::selected", G_CALLBACK (name_choice), g_strdup (title),
                         free_title, 0);

  return self;
}

GtkDropDown *
boards_drop_down_new_for_clocks (BoardsTimeControl selected)
{
  GtkStringList *names = gtk_string_list_new (NULL);
  guint index = 0;

  for (guint i = 0; i < G_N_ELEMENTS (time_controls); i++)
    {
      gtk_string_list_take (names, boards_name_clock (time_controls[i]));
      if (time_controls[i].seconds == selected.seconds)
        index = i;
    }

  return boards_drop_down_new (_ ("Clock"), names, index);
}

BoardsTimeControl
boards_drop_down_get_clock (GtkDropDown *self)
{
  return time_controls[gtk_drop_down_get_selected (self)];
}

char *
boards_name_clock (BoardsTimeControl control)
{
  if (control.seconds == 0)
    return g_strdup (_ ("No Clock"));

  /* Another program may ask for any clock. */
  if (control.seconds % 60 != 0)
    /* Translators: the seconds for each side, then the seconds that each move adds. */
    return g_strdup_printf (_ ("%u s + %u s"), control.seconds, control.increment);

  /* Translators: the minutes for each side, then the seconds that each move adds. */
  return g_strdup_printf (_ ("%u min + %u s"), control.seconds / 60, control.increment);
}
