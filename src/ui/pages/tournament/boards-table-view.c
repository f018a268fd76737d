/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-table-view.h"

#include "boards-cell-row.h"
#include "boards-speech.h"
#include "boards-widgets.h"

struct _BoardsTableView
{
  GtkWidget parent_instance;

  GtkWidget *headings;
  GtkListBox *list;
  GtkWidget *popover; /* NULL until one is first opened */
  guint n_rows;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (BoardsTableView, boards_table_view, GTK_TYPE_WIDGET)

static GtkWidget *
get_row (BoardsTableView *self, guint index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) index));
}

static gboolean
has_focus (BoardsTableView *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_get_parent (focus) == GTK_WIDGET (self->list);
}

static void
on_row_focused (GtkListBoxRow *row, GParamSpec *pspec, BoardsTableView *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (row)))
    self->cursor = gtk_list_box_row_get_index (row);
}

static void
on_row_activated (BoardsTableView *self, GtkListBoxRow *row)
{
  self->cursor = gtk_list_box_row_get_index (row);
  g_signal_emit_by_name (self, "activated", self->cursor);
}

static gboolean
boards_table_view_grab_focus (GtkWidget *widget)
{
  BoardsTableView *self = BOARDS_TABLE_VIEW (widget);

  return self->n_rows > 0 &&
         gtk_widget_grab_focus (get_row (self, MIN (self->cursor, self->n_rows - 1)));
}

static gboolean
boards_table_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  BoardsTableView *self = BOARDS_TABLE_VIEW (widget);

  if (self->popover != NULL && gtk_widget_get_visible (self->popover))
    return gtk_widget_child_focus (self->popover, direction);

  return !has_focus (self) && boards_table_view_grab_focus (widget);
}

static void
boards_table_view_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_table_view_parent_class)->dispose (object);
}

static void
boards_table_view_class_init (BoardsTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_table_view_dispose;
  widget_class->focus = boards_table_view_focus;
  widget_class->grab_focus = boards_table_view_grab_focus;

  g_signal_new ("activated", BOARDS_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "tableview");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_table_view_init (BoardsTableView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *viewport;

  self->headings = boards_cell_row_new (FALSE);
  gtk_widget_add_css_class (self->headings, "headings");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  g_signal_connect_object (self->list, "row-activated", G_CALLBACK (on_row_activated), self,
                           G_CONNECT_SWAPPED);
  viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, NULL);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (gtk_widget_get_layout_manager (widget)),
                                  GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_parent (self->headings, widget);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "focusable", FALSE, "vexpand", TRUE,
                                       "child", viewport, NULL),
                         widget);
}

static void
set_length (BoardsTableView *self, guint n_rows)
{
  for (; self->n_rows < n_rows; self->n_rows++)
    {
      GtkWidget *row =
          g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", boards_cell_row_new (TRUE), NULL);

      g_signal_connect_object (row, "notify::has-focus", G_CALLBACK (on_row_focused), self, 0);
      gtk_list_box_append (self->list, row);
    }

  if (self->cursor >= n_rows)
    boards_table_view_set_cursor (self, MAX (n_rows, 1) - 1);
  while (self->n_rows > n_rows)
    gtk_list_box_remove (self->list, get_row (self, --self->n_rows));
}

/* `data` is NULL for a note. */
static void
fill_row (GtkWidget *row, const char *columns, const char *const *cells, const BoardsTextRow *data)
{
  boards_cell_row_set_cells (BOARDS_CELL_ROW (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row))),
                             columns, cells);
  boards_set_accessible_name (row, data != NULL ? data->description : cells[0]);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), data != NULL && data->key != NULL);
  boards_widget_set_css_class (row, "own", data != NULL && data->is_own);
  boards_widget_set_css_class (row, "note", data == NULL);
}

void
boards_table_view_show (BoardsTableView *self, const BoardsTextTable *table)
{
  boards_set_accessible_name (GTK_WIDGET (self->list), table->title);
  boards_cell_row_set_cells (BOARDS_CELL_ROW (self->headings), table->columns,
                             (const char *const *) table->headings);
  gtk_widget_set_visible (self->headings, table->rows->len > 0);
  set_length (self, table->rows->len + table->notes->len);

  for (guint i = 0; i < table->rows->len; i++)
    {
      const BoardsTextRow *data = table->rows->pdata[i];

      fill_row (get_row (self, i), table->columns, (const char *const *) data->cells, data);
    }
  for (guint i = 0; i < table->notes->len; i++)
    fill_row (get_row (self, table->rows->len + i), "*", (const char *[]){ table->notes->pdata[i] },
              NULL);
}

guint
boards_table_view_get_cursor (BoardsTableView *self)
{
  return self->cursor;
}

void
boards_table_view_set_cursor (BoardsTableView *self, guint row)
{
  /* An open popover is about the row that had the cursor. */
  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));

  self->cursor = row;
  if (has_focus (self))
    boards_table_view_grab_focus (GTK_WIDGET (self));
  if (row == 0)
    gtk_adjustment_set_value (gtk_list_box_get_adjustment (self->list), 0);
}

static void
on_popover_closed (BoardsTableView *self)
{
  boards_table_view_grab_focus (GTK_WIDGET (self));
}

/* The popover belongs to the view, since a row may go while it is open. */
void
boards_table_view_pop_up (BoardsTableView *self, GtkWidget *popover)
{
  g_autoptr (GtkWidget) held = g_object_ref_sink (popover);
  graphene_rect_t bounds;

  if (!gtk_widget_compute_bounds (get_row (self, self->cursor), GTK_WIDGET (self), &bounds))
    return;

  g_clear_pointer (&self->popover, gtk_widget_unparent);
  self->popover = held;
  gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_object (self->popover, "closed", G_CALLBACK (on_popover_closed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_popover_set_pointing_to (GTK_POPOVER (self->popover),
                               &(GdkRectangle){ (int) bounds.origin.x, (int) bounds.origin.y,
                                                (int) bounds.size.width,
                                                (int) bounds.size.height });
  gtk_popover_popup (GTK_POPOVER (self->popover));
}
