/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-zoom.h"

#include "boards-widgets.h"

#define MIN_ZOOM 0.01

void
boards_allocate_zoomed (GtkWidget *widget, GdkRectangle area, double zoom)
{
  int min_width = boards_widget_get_minimum (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  int min_height = boards_widget_get_minimum (widget, GTK_ORIENTATION_VERTICAL, -1);
  GskTransform *place = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (area.x, area.y));
  int width;

  zoom = MIN (zoom, (double) area.width / MAX (min_width, 1));
  zoom = MIN (zoom, (double) area.height / MAX (min_height, 1));
  zoom = MAX (zoom, MIN_ZOOM);
  width = MAX ((int) (area.width / zoom), min_width);
  min_height = boards_widget_get_minimum (widget, GTK_ORIENTATION_VERTICAL, width);

  gtk_widget_allocate (widget, width, MAX ((int) (area.height / zoom), min_height), -1,
                       gsk_transform_scale (place, (float) zoom, (float) zoom));
}
