/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-cell-row.h"

#include "boards-text-table.h"
#include "boards-widgets.h"

#define GAP 4
#define MIN_WIDE_COLUMN 40

struct _BoardsCellRow
{
  GtkWidget parent_instance;

  const char *columns;
  gboolean wraps;
};

G_DEFINE_FINAL_TYPE (BoardsCellRow, boards_cell_row, GTK_TYPE_WIDGET)

/* Enough for a bold digit */
static int
get_char_width (GtkWidget *widget)
{
  PangoFontMetrics *metrics =
      pango_context_get_metrics (gtk_widget_get_pango_context (widget), NULL, NULL);
  int width = pango_font_metrics_get_approximate_digit_width (metrics);

  pango_font_metrics_unref (metrics);
  return PANGO_PIXELS_CEIL (width * 6 / 5);
}

/* Allocates the cells unless `height` is -1. Returns the height that they need. */
static int
arrange (BoardsCellRow *self, int width, int height)
{
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self));
  int char_width = get_char_width (GTK_WIDGET (self)), needed = 0;

  for (guint i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling (cell))
    {
      int start = (int) boards_columns_get_start (self->columns, i, width, char_width);
      int end = (int) boards_columns_get_start (self->columns, i + 1, width, char_width);
      int minimum = boards_widget_get_minimum (cell, GTK_ORIENTATION_HORIZONTAL, -1);
      int cell_width = MAX (end - start - GAP, minimum);
      int cell_height = boards_widget_get_minimum (cell, GTK_ORIENTATION_VERTICAL, cell_width);

      needed = MAX (needed, cell_height);
      if (height >= 0)
        gtk_widget_size_allocate (
            cell, &(GtkAllocation){ start, 0, cell_width, MAX (height, cell_height) }, -1);
    }

  return needed;
}

static GtkSizeRequestMode
boards_cell_row_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_cell_row_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  BoardsCellRow *self = BOARDS_CELL_ROW (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum =
        MIN_WIDE_COLUMN + (int) boards_columns_get_start (self->columns, strlen (self->columns), 0,
                                                          get_char_width (widget));
  else
    *minimum = arrange (self, for_size >= 0 ? for_size : G_MAXINT16, -1);

  *natural = *minimum;
}

static void
boards_cell_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (BOARDS_CELL_ROW (widget), width, height);
}

static void
boards_cell_row_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_cell_row_parent_class)->dispose (object);
}

static void
boards_cell_row_class_init (BoardsCellRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_cell_row_dispose;
  widget_class->get_request_mode = boards_cell_row_get_request_mode;
  widget_class->measure = boards_cell_row_measure;
  widget_class->size_allocate = boards_cell_row_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "cellrow");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
boards_cell_row_init (BoardsCellRow *self)
{
  self->columns = "";
}

GtkWidget *
boards_cell_row_new (gboolean wraps)
{
  BoardsCellRow *self = g_object_new (BOARDS_TYPE_CELL_ROW, NULL);

  self->wraps = wraps;
  return GTK_WIDGET (self);
}

void
boards_cell_row_set_cells (BoardsCellRow *self, const char *columns, const char *const *cells)
{
  GtkWidget *cell;

  if (!g_str_equal (columns, self->columns))
    {
      boards_widget_remove_children (GTK_WIDGET (self));
      for (guint i = 0; columns[i] != '\0'; i++)
        gtk_widget_set_parent (
            g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                          "xalign", columns[i] == BOARDS_WIDE_COLUMN ? 0.0 : 0.5, "wrap",
                          self->wraps, "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize",
                          self->wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL),
            GTK_WIDGET (self));
    }

  self->columns = columns;
  cell = gtk_widget_get_first_child (GTK_WIDGET (self));
  for (guint i = 0; cell != NULL; i++, cell = gtk_widget_get_next_sibling (cell))
    if (!g_str_equal (gtk_label_get_text (GTK_LABEL (cell)), cells[i]))
      gtk_label_set_text (GTK_LABEL (cell), cells[i]);
}
