/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-pixels.h"

#include <math.h>

#include "boards-compat.h"

#define SHIFT_KEY "boards-pixels-shift"

double
boards_pixels_round (double length, double scale)
{
  return round (length * scale) / scale;
}

/* From the widget's origin to the nearest corner of a pixel. */
static graphene_point_t
get_shift (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = boards_widget_get_scale (widget);
  graphene_point_t origin;
  double x, y;

  if (scale == floor (scale) ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &origin))
    return GRAPHENE_POINT_INIT_ZERO;

  gtk_native_get_surface_transform (native, &x, &y);
  x += origin.x;
  y += origin.y;
  return GRAPHENE_POINT_INIT (boards_pixels_round (x, scale) - x,
                              boards_pixels_round (y, scale) - y);
}

/* GTK does not draw a widget again that has only moved. */
static void
on_layout (GtkWidget *widget)
{
  graphene_point_t shift = get_shift (widget);

  if (!graphene_point_equal (&shift, g_object_get_data (G_OBJECT (widget), SHIFT_KEY)))
    gtk_widget_queue_draw (widget);
}

static void
on_scale_changed (GtkWidget *widget)
{
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
on_map (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_connect_swapped (surface, "notify::scale", G_CALLBACK (on_scale_changed), widget);
  g_signal_connect_data (gdk_surface_get_frame_clock (surface), "layout", G_CALLBACK (on_layout),
                         widget, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  /* It may have changed while the widget was hidden. */
  on_scale_changed (widget);
}

static void
on_unmap (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));

  g_signal_handlers_disconnect_by_func (surface, on_scale_changed, widget);
  g_signal_handlers_disconnect_by_func (gdk_surface_get_frame_clock (surface), on_layout, widget);
}

void
boards_pixels_watch (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_object_set_data_full (G_OBJECT (widget), SHIFT_KEY, g_new0 (graphene_point_t, 1), g_free);
  g_signal_connect (widget, "notify::scale-factor", G_CALLBACK (on_scale_changed), NULL);
  g_signal_connect (widget, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (widget, "unmap", G_CALLBACK (on_unmap), NULL);
}

void
boards_pixels_align (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_point_t *shift = g_object_get_data (G_OBJECT (widget), SHIFT_KEY);

  g_return_if_fail (shift != NULL);

  *shift = get_shift (widget);
  gtk_snapshot_translate (snapshot, shift);
}
