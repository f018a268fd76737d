/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-lesson-grid.h"

#include "boards-widgets.h"

#define GAP 12
#define TILE_WIDTH 150

struct _BoardsLessonGrid
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsLessonGrid, boards_lesson_grid, GTK_TYPE_WIDGET)

static int
get_least_tile_width (GtkWidget *grid)
{
  int width = TILE_WIDTH;

  for (GtkWidget *tile = gtk_widget_get_first_child (grid); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    {
      int least = boards_widget_get_minimum (tile, GTK_ORIENTATION_HORIZONTAL, -1);

      width = MAX (width, least);
    }

  return width;
}

/* Returns the height of all the rows, and places the tiles if `allocate` is set. */
static int
lay_out (GtkWidget *grid, int width, gboolean allocate)
{
  int least = get_least_tile_width (grid);
  int n_columns = MAX (1, (width + GAP) / (least + GAP));
  int tile_width = MAX (least, (width + GAP) / n_columns - GAP);
  gboolean mirrored = gtk_widget_get_direction (grid) == GTK_TEXT_DIR_RTL;
  GtkWidget *tile = gtk_widget_get_first_child (grid);
  int y = 0;

  while (tile != NULL)
    {
      GtkWidget *other = tile;
      int height = 0;

      for (int column = 0; column < n_columns && other != NULL; column++)
        {
          int needed = boards_widget_get_minimum (other, GTK_ORIENTATION_VERTICAL, tile_width);

          height = MAX (height, needed);
          other = gtk_widget_get_next_sibling (other);
        }

      for (int x = 0; tile != other;
           tile = gtk_widget_get_next_sibling (tile), x += tile_width + GAP)
        if (allocate)
          gtk_widget_size_allocate (
              tile,
              &(GtkAllocation){ mirrored ? width - x - tile_width : x, y, tile_width, height }, -1);

      y += height + GAP;
    }

  return MAX (0, y - GAP);
}

static GtkSizeRequestMode
boards_lesson_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_lesson_grid_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  /* It is always scrolled, so it needs no height until its width is known. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_least_tile_width (widget);
  else
    *minimum = for_size >= 0 ? lay_out (widget, for_size, FALSE) : 0;

  *natural = *minimum;
}

static void
boards_lesson_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static void
boards_lesson_grid_dispose (GObject *object)
{
  boards_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (boards_lesson_grid_parent_class)->dispose (object);
}

static void
boards_lesson_grid_class_init (BoardsLessonGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = boards_lesson_grid_dispose;
  widget_class->get_request_mode = boards_lesson_grid_get_request_mode;
  widget_class->measure = boards_lesson_grid_measure;
  widget_class->size_allocate = boards_lesson_grid_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "lessons");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
boards_lesson_grid_init (BoardsLessonGrid *self)
{
}
