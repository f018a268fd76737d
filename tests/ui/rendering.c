/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rendering.h"

#include <math.h>

#include "fixtures.h"

void
show_widget (GtkWidget *widget, int size)
{
  GtkWidget *background = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (background, "background");
  gtk_widget_set_size_request (widget, size, size);
  gtk_box_append (GTK_BOX (background), widget);
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", background, "decorated", FALSE,
                                    "resizable", FALSE, NULL));
}

void
close_widget (GtkWidget *widget)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (widget)));
}

BoardsBoard *
show_board (BoardsRules *rules, int size)
{
  BoardsBoard *board = g_object_new (BOARDS_TYPE_BOARD, NULL);

  boards_board_set_position (board, rules, &(BoardsPosition){ 0 });
  show_widget (GTK_WIDGET (board), size);

  return board;
}

static cairo_surface_t *
create_picture (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  guint n_frames = 0;

  count_signal (clock, "after-paint", &n_frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (n_frames > 0 && gtk_widget_get_width (widget) > 0);
  g_signal_handlers_disconnect_by_data (clock, &n_frames);

  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, gtk_widget_get_width (widget),
                                     gtk_widget_get_height (widget));
}

cairo_surface_t *
render_widget (GtkWidget *widget)
{
  cairo_surface_t *picture = create_picture (widget);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  cairo_t *cr = cairo_create (picture);

  gtk_widget_snapshot_child (window, gtk_window_get_child (GTK_WINDOW (window)), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  return picture;
}

cairo_surface_t *
render_export (GtkWidget *board)
{
  cairo_surface_t *picture = create_picture (board);
  cairo_t *cr = cairo_create (picture);

  boards_board_draw (BOARDS_BOARD (board), cr, gtk_widget_get_width (board));
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  return picture;
}

guint32
get_pixel (cairo_surface_t *picture, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture);
  guint32 pixel;

  memcpy (&pixel, row + x * sizeof pixel, sizeof pixel);
  return pixel & 0xffffff;
}

static double
get_intensity (guint8 channel)
{
  double value = channel / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
get_luminance (guint32 pixel)
{
  return 0.2126 * get_intensity (pixel >> 16) + 0.7152 * get_intensity (pixel >> 8) +
         0.0722 * get_intensity (pixel);
}

double
get_contrast (guint32 one, guint32 other)
{
  double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return MAX (ratio, 1 / ratio);
}
