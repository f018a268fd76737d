/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-picture.h"

#include <cairo-svg.h>

#include "boards-diagram-painter.h"
#include "boards-settings.h"
#include "boards-widgets.h"

#define SVG_PIXELS 600
/* Ten centimetres on paper, at 300 dots an inch */
#define PNG_PIXELS 1200

static void
find_board (gpointer widget, gpointer board)
{
  if (BOARDS_IS_BOARD (widget))
    *(BoardsBoard **) board = widget;
}

BoardsBoard *
boards_picture_find_board (GtkWidget *window)
{
  BoardsBoard *board = NULL;

  boards_widget_foreach (window, find_board, &board);
  return board;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
draw_monochrome (BoardsBoard *board, cairo_t *cr, int size)
{
  const BoardsLayout *layout = boards_board_get_layout (board);
  const BoardsPaperDiagram diagram = { layout->rules, *boards_board_get_position (board),
                                       *boards_board_get_marks (board), layout->flipped };
  g_autoptr (BoardsDiagramPainter) painter = boards_diagram_painter_new ();

  boards_diagram_painter_paint (painter, cr, &diagram, size);
}

static void
draw (BoardsBoard *board, cairo_surface_t *surface, int size)
{
  cairo_t *cr = cairo_create (surface);

  if (g_settings_get_boolean (boards_settings_get (), BOARDS_MONOCHROME_KEY))
    draw_monochrome (board, cr, size);
  else
    boards_board_draw (board, cr, size);
  cairo_destroy (cr);
}

GBytes *
boards_picture_make_svg (BoardsBoard *board)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_svg_surface_create_for_stream (append_bytes, bytes, SVG_PIXELS, SVG_PIXELS);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PX);
  draw (board, surface, SVG_PIXELS);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
boards_picture_make_png (BoardsBoard *board)
{
  GByteArray *bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PNG_PIXELS, PNG_PIXELS);

  draw (board, surface, PNG_PIXELS);
  cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_destroy (surface);

  return g_byte_array_free_to_bytes (bytes);
}
