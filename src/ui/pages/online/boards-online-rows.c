/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-online-rows.h"

#include "boards-online-row-view.h"
#include "boards-page.h"
#include "boards-widgets.h"

struct _BoardsOnlineRows
{
  GtkWidget parent_instance;

  GHashTable *views; /* The children, by the id of their row */
};

G_DEFINE_FINAL_TYPE (BoardsOnlineRows, boards_online_rows, GTK_TYPE_WIDGET)

static gboolean
boards_online_rows_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *row = gtk_widget_get_focus_child (widget);

  if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) != GTK_ACCESSIBLE_ROLE_LIST ||
      (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD))
    return GTK_WIDGET_CLASS (boards_online_rows_parent_class)->focus (widget, direction);

  if (row == NULL)
    row = gtk_widget_get_first_child (widget);
  return row != NULL && gtk_widget_child_focus (row, direction);
}

static void
boards_online_rows_dispose (GObject *object)
{
  g_clear_pointer (&BOARDS_ONLINE_ROWS (object)->views, g_hash_table_unref);
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_online_rows_parent_class)->dispose (object);
}

static void
boards_online_rows_class_init (BoardsOnlineRowsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_online_rows_dispose;
  widget_class->focus = boards_online_rows_focus;

  gtk_widget_class_set_css_name (widget_class, "onlinerows");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_online_rows_init (BoardsOnlineRows *self)
{
  self->views = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gtk_orientable_set_orientation (
      GTK_ORIENTABLE (gtk_widget_get_layout_manager (GTK_WIDGET (self))), GTK_ORIENTATION_VERTICAL);
}

static gboolean
remove_view (gpointer id, gpointer view, gpointer kept)
{
  GtkWidget *list = gtk_widget_get_parent (view);
  GtkWidget *heir = gtk_widget_get_next_sibling (view);

  if (g_hash_table_contains (kept, id))
    return FALSE;

  if (heir == NULL)
    heir = gtk_widget_get_prev_sibling (view);
  if (gtk_widget_get_focus_child (list) == view)
    {
      if (heir != NULL)
        boards_online_row_view_focus (BOARDS_ONLINE_ROW_VIEW (heir));
      else
        gtk_widget_grab_focus (gtk_widget_get_ancestor (list, BOARDS_TYPE_PAGE));
    }
  gtk_widget_unparent (view);
  return TRUE;
}

void
boards_online_rows_show (BoardsOnlineRows *self, const GArray *rows)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < rows->len; i++)
    {
      const BoardsOnlineRow *row = &g_array_index (rows, BoardsOnlineRow, i);
      GtkWidget *view = g_hash_table_lookup (self->views, row->id);

      if (view == NULL)
        {
          view = g_object_new (BOARDS_TYPE_ONLINE_ROW_VIEW, NULL);
          gtk_widget_set_parent (view, GTK_WIDGET (self));
          g_hash_table_insert (self->views, g_strdup (row->id), view);
        }
      boards_online_row_view_show (BOARDS_ONLINE_ROW_VIEW (view), row);
      g_hash_table_add (kept, row->id);
    }

  /* First, so that the page gives the focus to no row that is about to go. */
  gtk_widget_set_visible (GTK_WIDGET (self), rows->len > 0);
  g_hash_table_foreach_remove (self->views, remove_view, kept);
}

gboolean
boards_online_rows_focus_first (BoardsOnlineRows *self)
{
  GtkWidget *first = gtk_widget_get_first_child (GTK_WIDGET (self));

  return first != NULL && gtk_widget_get_visible (GTK_WIDGET (self)) &&
         boards_online_row_view_focus (BOARDS_ONLINE_ROW_VIEW (first));
}
