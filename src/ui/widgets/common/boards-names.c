/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK tells what a widget's accessible properties are only through its gtk_test_ functions. */

#include "boards-names.h"

#include "boards-speech.h"

/* GTK 4.8 would use the name of its class. libadwaita labels a list by a title that may be empty.
 */
static gboolean
is_nameless (GtkWidget *widget)
{
  return !gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget),
                                            GTK_ACCESSIBLE_PROPERTY_LABEL) &&
         (GTK_IS_LIST_BOX (widget) ||
          !gtk_test_accessible_has_relation (GTK_ACCESSIBLE (widget),
                                             GTK_ACCESSIBLE_RELATION_LABELLED_BY));
}

/* Orca would read the widget that GTK has chosen as the label before the name. */
static void
replace_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  boards_set_accessible_name (widget, name);
}

static void
name_by_tooltip (GtkWidget *widget, const char *tooltip)
{
  g_autofree char *difference = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tooltip);

  replace_name (widget, tooltip);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  /* GTK 4.8 has made the tooltip the description, which would be read out as well. */
  if (difference == NULL)
    boards_set_accessible_description (widget, NULL);
}

static void
name_button (GtkButton *button)
{
  GtkWidget *widget = GTK_WIDGET (button);
  GtkWidget *child = gtk_button_get_child (button);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (button));
  /* As in "_Cancel Cancel". Orca also takes a radio button's label for that of its group. */
  gboolean is_read_twice =
      gtk_button_get_use_underline (button) ||
      (role == GTK_ACCESSIBLE_ROLE_RADIO && gtk_button_get_label (button) != NULL);

  if (GTK_IS_LABEL (child) && (is_read_twice || is_nameless (widget)))
    replace_name (widget, gtk_label_get_text (GTK_LABEL (child)));
  else if (gtk_button_get_label (button) == NULL && gtk_widget_get_tooltip_text (widget) != NULL)
    {
      name_by_tooltip (widget, gtk_widget_get_tooltip_text (widget));
      gtk_widget_set_focus_on_click (widget, FALSE);
    }
}

static void
name_menu_item (GtkWidget *item)
{
  g_autofree char *text = NULL;

  g_object_get (item, "text", &text, NULL);
  replace_name (item, text);
}

/* A page is no widget, so it is never mapped. */
static void
name_pages (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkStackPage *page = gtk_stack_get_page (stack, child);

      if (page != NULL && gtk_stack_page_get_title (page) == NULL)
        gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL, "",
                                        -1);
    }
}

static gboolean
is_part_of_menu_button (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_MENU_BUTTON (parent) && gtk_widget_get_tooltip_text (parent) != NULL;
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (role == GTK_ACCESSIBLE_ROLE_PRESENTATION || role == GTK_ACCESSIBLE_ROLE_NONE)
    return TRUE;

  if (is_part_of_menu_button (widget))
    name_by_tooltip (widget, gtk_widget_get_tooltip_text (gtk_widget_get_parent (widget)));
  else if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM)
    name_menu_item (widget);
  else if (GTK_IS_BUTTON (widget))
    name_button (GTK_BUTTON (widget));
  else if (GTK_IS_STACK (widget))
    name_pages (GTK_STACK (widget));

  if (is_nameless (widget))
    boards_set_accessible_name (widget, "");
  return TRUE;
}

void
boards_names_install (void)
{
  /* The signal exists only once the class does. */
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
  g_type_class_unref (widget_class);
}
