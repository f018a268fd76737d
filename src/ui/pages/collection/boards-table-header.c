/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-table-header.h"

#include <glib/gi18n.h>

#include "boards-bindings.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsTableHeader
{
  GtkWidget parent_instance;

  BoardsFilterModel *filter;
  GtkWidget *buttons[BOARDS_N_COLUMNS];
  GtkWidget *arrows[BOARDS_N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (BoardsTableHeader, boards_table_header, GTK_TYPE_WIDGET)

static void
sort_action (GtkWidget *widget, const char *action, GVariant *column)
{
  boards_filter_model_sort_by (BOARDS_TABLE_HEADER (widget)->filter, g_variant_get_uint32 (column));
}

static void
show_order (BoardsTableHeader *self)
{
  BoardsColumn sorted;
  gboolean descending;
  GtkAccessibleSort order;

  g_object_get (self->filter, "column", &sorted, "descending", &descending, NULL);
  order = descending ? GTK_ACCESSIBLE_SORT_DESCENDING : GTK_ACCESSIBLE_SORT_ASCENDING;
  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    {
      gtk_widget_set_visible (self->arrows[column], column == sorted);
      gtk_image_set_from_icon_name (GTK_IMAGE (self->arrows[column]),
                                    descending ? "pan-down-symbolic" : "pan-up-symbolic");
      boards_widget_set_css_class (self->buttons[column], "sorted", column == sorted);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->buttons[column]),
                                      GTK_ACCESSIBLE_PROPERTY_SORT,
                                      column == sorted ? order : GTK_ACCESSIBLE_SORT_NONE, -1);
    }
}

static void
add_button (BoardsTableHeader *self, BoardsColumn column)
{
  const BoardsColumnInfo *info = boards_column_get_info (column);
  const char *title =
      boards_column_get_title (column, boards_filter_model_get_rules (self->filter));
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  /* An overlay keeps the title from having a say in the column's width. */
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", overlay, "hexpand", info->expands,
                                    "focus-on-click", FALSE, "has-frame", FALSE, NULL);
  gboolean is_at_end = info->alignment > 0.5;

  gtk_box_append (GTK_BOX (box), is_at_end ? arrow : label);
  gtk_box_append (GTK_BOX (box), is_at_end ? label : arrow);
  gtk_widget_set_halign (box, is_at_end             ? GTK_ALIGN_END
                              : info->alignment > 0 ? GTK_ALIGN_CENTER
                                                    : GTK_ALIGN_START);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), box);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", column);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "header.sort");
  gtk_widget_add_css_class (button, info->id);
  boards_set_accessible_name (button, title);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  self->buttons[column] = button;
  self->arrows[column] = arrow;
}

static void
boards_table_header_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&BOARDS_TABLE_HEADER (object)->filter);

  G_OBJECT_CLASS (boards_table_header_parent_class)->dispose (object);
}

static void
boards_table_header_class_init (BoardsTableHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_table_header_dispose;

  gtk_widget_class_install_action (widget_class, "header.sort", "u", sort_action);
  gtk_widget_class_set_css_name (widget_class, "tableheader");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_table_header_init (BoardsTableHeader *self)
{
  boards_set_accessible_name (GTK_WIDGET (self), _ ("Sort By"));
}

void
boards_table_header_bind (BoardsTableHeader *self, BoardsFilterModel *filter)
{
  g_return_if_fail (BOARDS_IS_TABLE_HEADER (self) && self->filter == NULL);

  self->filter = g_object_ref (filter);
  for (BoardsColumn column = 0; column < BOARDS_N_COLUMNS; column++)
    add_button (self, column);
  boards_follow_signal (filter, "changed", G_CALLBACK (show_order), self);
}
