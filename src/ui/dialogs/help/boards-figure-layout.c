/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-figure-layout.h"

#include "boards-widgets.h"

#define PICTURE_SIZE 340
#define NARROWEST_TEXT_BESIDE 200

struct _BoardsFigureLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (BoardsFigureLayout, boards_figure_layout, GTK_TYPE_LAYOUT_MANAGER)

typedef struct
{
  GtkAllocation picture;
  GtkAllocation text;
} Places;

static Places
arrange (GtkWidget *widget, int width)
{
  GtkWidget *text = gtk_widget_get_last_child (widget);
  int text_minimum = boards_widget_get_minimum (text, GTK_ORIENTATION_HORIZONTAL, -1);
  int size = MIN (width, PICTURE_SIZE);
  Places places = { .picture = { 0, 0, size, size } };

  if (width - size < MAX (text_minimum, NARROWEST_TEXT_BESIDE))
    {
      places.picture.x = (width - size) / 2;
      places.text = (GtkAllocation){ 0, size, MAX (width, text_minimum), 0 };
    }
  else if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      places.picture.x = width - size;
      places.text = (GtkAllocation){ 0, 0, width - size, size };
    }
  else
    places.text = (GtkAllocation){ size, 0, width - size, size };

  places.text.height =
      MAX (places.text.height,
           boards_widget_get_minimum (text, GTK_ORIENTATION_VERTICAL, places.text.width));
  return places;
}

static GtkSizeRequestMode
boards_figure_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
boards_figure_layout_measure (GtkLayoutManager *manager,
                              GtkWidget *widget,
                              GtkOrientation orientation,
                              int for_size,
                              int *minimum,
                              int *natural,
                              int *minimum_baseline,
                              int *natural_baseline)
{
  GtkWidget *picture = gtk_widget_get_first_child (widget);
  GtkWidget *text = gtk_widget_get_last_child (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (boards_widget_get_minimum (picture, orientation, -1),
                      boards_widget_get_minimum (text, orientation, -1));
      *natural = MAX (*minimum, 2 * PICTURE_SIZE);
    }
  else if (for_size < 0)
    {
      /* No width may give less than this. */
      *minimum = boards_widget_get_minimum (picture, orientation, -1);
      *natural = MAX (*minimum, PICTURE_SIZE);
    }
  else
    {
      Places places = arrange (widget, for_size);

      *minimum = *natural = places.text.y + places.text.height;
    }
}

static void
boards_figure_layout_allocate (GtkLayoutManager *manager,
                               GtkWidget *widget,
                               int width,
                               int height,
                               int baseline)
{
  Places places = arrange (widget, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget), &places.picture, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (widget), &places.text, -1);
}

static void
boards_figure_layout_class_init (BoardsFigureLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = boards_figure_layout_get_request_mode;
  manager_class->measure = boards_figure_layout_measure;
  manager_class->allocate = boards_figure_layout_allocate;
}

static void
boards_figure_layout_init (BoardsFigureLayout *self)
{
}
