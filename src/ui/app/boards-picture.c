/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-picture.h"

#include <cairo-svg.h>

#define SVG_PIXELS 600
/* Ten centimetres on paper, at 300 dots an inch */
#define PNG_PIXELS 1200

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static void
draw (BoardsBoard *board, cairo_surface_t *surface, int size)
{
  cairo_t *cr = cairo_create (surface);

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
