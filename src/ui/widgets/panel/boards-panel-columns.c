/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-panel-columns.h"

#include "boards-arrangement.h"
#include "boards-widgets.h"

#define SPACING 8

struct _BoardsPanelColumns
{
  GtkWidget parent_instance;

  int n_columns; /* As last allocated */
};

/* One of `n_columns` */
typedef struct
{
  int index;
  int n_columns;
  int width; /* -1 for any */
} Column;

G_DEFINE_FINAL_TYPE (BoardsPanelColumns, boards_panel_columns, GTK_TYPE_WIDGET)

static gboolean
is_in_column (GtkWidget *child, Column column)
{
  if (!gtk_widget_should_layout (child))
    return FALSE;
  if (column.n_columns == 1)
    return !gtk_widget_has_css_class (child, "filler");
  return gtk_widget_has_css_class (child, "second-column") == (column.index == 1);
}

static void
list_children (GtkWidget *self, Column column, GPtrArray *children)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_in_column (child, column))
      g_ptr_array_add (children, child);
}

static int
measure_width (GtkWidget *self)
{
  int width = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (self); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    width = MAX (width, boards_widget_get_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
  return width;
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static int
measure_height (GtkWidget *self, Column column)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  int total = 0;

  list_children (self, column, children);
  for (guint i = 0; i < children->len; i++)
    {
      int height =
          boards_widget_get_minimum (children->pdata[i], GTK_ORIENTATION_VERTICAL, column.width);

      total += height > 0 || expands (children->pdata[i]) ? height + SPACING : 0;
    }
  return MAX (total - SPACING, 0);
}

static Column
get_first_column (GtkWidget *self, int width)
{
  int half = width < 0 ? -1 : (width - BOARDS_COLUMN_GAP) / 2;
  gboolean fits = width < 0 || half >= MAX (BOARDS_MIN_COLUMN_WIDTH, measure_width (self));

  if (fits && measure_height (self, (Column){ 1, 2, half }) > 0)
    return (Column){ 0, 2, half };
  return (Column){ 0, 1, width };
}

static GtkSizeRequestMode
boards_panel_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_panel_columns_measure (GtkWidget *widget,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural,
                              int *minimum_baseline,
                              int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_width (widget);
  else
    for (Column column = get_first_column (widget, for_size); column.index < column.n_columns;
         column.index++)
      {
        int height = measure_height (widget, column);

        *minimum = MAX (*minimum, height);
      }

  *natural = *minimum;
}

static void
allocate_column (GtkWidget *self, Column column, int x, int height)
{
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  int spare = MAX (height - measure_height (self, column), 0);
  int n_expanding = 0;
  int y = 0;

  list_children (self, column, children);
  for (guint i = 0; i < children->len; i++)
    n_expanding += expands (children->pdata[i]);

  for (guint i = 0; i < children->len; i++)
    {
      GtkWidget *child = children->pdata[i];
      int size = boards_widget_get_minimum (child, GTK_ORIENTATION_VERTICAL, column.width);

      if (n_expanding > 0 && expands (child))
        {
          int share = spare / n_expanding--;

          size += share;
          spare -= share;
        }
      gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, column.width, size }, -1);
      y += size > 0 ? size + SPACING : 0;
    }
}

static void
boards_panel_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  Column column = get_first_column (widget, width);

  BOARDS_PANEL_COLUMNS (widget)->n_columns = column.n_columns;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_has_css_class (child, "filler"))
      gtk_widget_set_child_visible (child, column.n_columns > 1);

  for (; column.index < column.n_columns; column.index++)
    allocate_column (widget, column, (column.index == 1) != mirrored ? width - column.width : 0,
                     height);
}

static gboolean
boards_panel_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forwards =
      direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;
  Column column = { 0, BOARDS_PANEL_COLUMNS (widget)->n_columns, -1 };
  g_autoptr (GPtrArray) children = g_ptr_array_new ();
  guint i;

  for (; column.index < column.n_columns; column.index++)
    list_children (widget, column, children);
  if (!g_ptr_array_find (children, gtk_widget_get_focus_child (widget), &i))
    i = forwards ? 0 : children->len - 1;

  /* Below 0, the index wraps round and ends the loop. */
  for (; i < children->len; i = forwards ? i + 1 : i - 1)
    if (gtk_widget_child_focus (children->pdata[i], direction))
      return TRUE;
  return FALSE;
}

static void
boards_panel_columns_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_panel_columns_parent_class)->dispose (object);
}

static void
boards_panel_columns_class_init (BoardsPanelColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_panel_columns_dispose;
  widget_class->focus = boards_panel_columns_focus;
  widget_class->get_request_mode = boards_panel_columns_get_request_mode;
  widget_class->measure = boards_panel_columns_measure;
  widget_class->size_allocate = boards_panel_columns_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "columns");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_panel_columns_init (BoardsPanelColumns *self)
{
  self->n_columns = 1;
}
