/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-columns-layout.h"

#include "boards-widgets.h"

struct _BoardsColumnsLayout
{
  GtkLayoutManager parent_instance;

  int min_column;
  int max_column;
  int gap;
};

typedef struct
{
  int count;
  int width;
  int minimum; /* Of the widest card */
} Columns;

G_DEFINE_FINAL_TYPE (BoardsColumnsLayout, boards_columns_layout, GTK_TYPE_LAYOUT_MANAGER)

static Columns
divide (BoardsColumnsLayout *self, GtkWidget *widget, int width)
{
  Columns columns = { 0 };
  int n_cards = 0;

  for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
       card = gtk_widget_get_next_sibling (card), n_cards++)
    {
      int minimum = boards_widget_get_minimum (card, GTK_ORIENTATION_HORIZONTAL, -1);

      columns.minimum = MAX (columns.minimum, minimum);
    }

  columns.count =
      MAX (1, MIN ((width + self->gap) / (MAX (columns.minimum, self->min_column) + self->gap),
                   n_cards));
  columns.width = MAX (columns.minimum,
                       MIN ((width + self->gap) / columns.count - self->gap, self->max_column));

  return columns;
}

/* Returns the height of it all. */
static int
arrange (BoardsColumnsLayout *self, GtkWidget *widget, int width, gboolean allocate)
{
  Columns columns = divide (self, widget, width);
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int left = (width + self->gap - columns.count * (columns.width + self->gap)) / 2;
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int y = 0;

  while (first != NULL)
    {
      GtkWidget *card = first;
      int height = 0;

      for (int i = 0; i < columns.count && card != NULL; i++)
        {
          int natural;

          gtk_widget_measure (card, GTK_ORIENTATION_VERTICAL, columns.width, NULL, &natural, NULL,
                              NULL);
          height = MAX (height, natural);
          card = gtk_widget_get_next_sibling (card);
        }

      for (int i = 0; first != card; i++, first = gtk_widget_get_next_sibling (first))
        {
          int x = left + (mirrored ? columns.count - 1 - i : i) * (columns.width + self->gap);

          if (allocate)
            gtk_widget_size_allocate (first, &(GtkAllocation){ x, y, columns.width, height }, -1);
        }

      y += height + self->gap;
    }

  return MAX (y - self->gap, 0);
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager,
         GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = divide (BOARDS_COLUMNS_LAYOUT (manager), widget, 0).minimum;
  else
    *minimum = arrange (BOARDS_COLUMNS_LAYOUT (manager), widget,
                        for_size >= 0 ? for_size : G_MAXINT16, FALSE);

  *natural = *minimum;
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  arrange (BOARDS_COLUMNS_LAYOUT (manager), widget, width, TRUE);
}

static void
boards_columns_layout_class_init (BoardsColumnsLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = get_request_mode;
  layout_class->measure = measure;
  layout_class->allocate = allocate;
}

static void
boards_columns_layout_init (BoardsColumnsLayout *self)
{
}

GtkLayoutManager *
boards_columns_layout_new (int min_column, int max_column, int gap)
{
  BoardsColumnsLayout *self = g_object_new (BOARDS_TYPE_COLUMNS_LAYOUT, NULL);

  self->min_column = min_column;
  self->max_column = max_column;
  self->gap = gap;
  return GTK_LAYOUT_MANAGER (self);
}
