/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-diagram-painter.h"

#include "boards-arrow.h"
#include "boards-painter.h"

/* The board's layout rounds to whole units, so it is made large and then scaled. */
#define LAYOUT_SIZE 828

#define EDGE_TEXT_SCALE 1.4
#define RING_ZOOM 1.3

/* In squares */
#define FONT_SIZE 0.32f
#define BORDER 0.07

struct _BoardsDiagramPainter
{
  PangoContext *pango;
  GHashTable *recordings;
};

PangoContext *
boards_paper_create_pango_context (const char *font)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  pango_cairo_context_set_resolution (context, 72);
  pango_context_set_round_glyph_positions (context, FALSE);
  pango_context_set_font_description (context, description);
  return context;
}

BoardsDiagramPainter *
boards_diagram_painter_new (void)
{
  BoardsDiagramPainter *self = g_new (BoardsDiagramPainter, 1);

  self->pango = boards_paper_create_pango_context ("Cantarell,Sans");
  self->recordings = boards_canvas_create_recordings ();
  return self;
}

void
boards_diagram_painter_free (BoardsDiagramPainter *self)
{
  g_object_unref (self->pango);
  g_hash_table_unref (self->recordings);
  g_free (self);
}

static gboolean
is_ring (const BoardsArrow *arrow)
{
  return arrow->path.length == 1;
}

/* A ring would be lost in the hatching. */
static void
clear_ringed_squares (cairo_t *cr, const BoardsLayout *layout, const BoardsMarks *marks)
{
  for (const BoardsArrow *arrow = marks->arrows; arrow < marks->arrows + marks->n_arrows; arrow++)
    if (is_ring (arrow))
      {
        graphene_point_t centre = boards_layout_get_centre (layout, arrow->path.squares[0]);

        cairo_rectangle (cr, centre.x - layout->square / 2, centre.y - layout->square / 2,
                         layout->square, layout->square);
      }
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
}

/* Larger than on the screen, so that they stand clear of the pieces. */
static void
paint_rings (const BoardsCanvas *canvas, const BoardsLayout *layout, const BoardsMarks *marks)
{
  for (const BoardsArrow *arrow = marks->arrows; arrow < marks->arrows + marks->n_arrows; arrow++)
    if (is_ring (arrow))
      {
        graphene_point_t centre = boards_layout_get_centre (layout, arrow->path.squares[0]);

        cairo_save (canvas->cr);
        cairo_translate (canvas->cr, centre.x, centre.y);
        cairo_scale (canvas->cr, RING_ZOOM, RING_ZOOM);
        cairo_translate (canvas->cr, -centre.x, -centre.y);
        boards_paint_arrow (canvas, layout, arrow);
        cairo_restore (canvas->cr);
      }
}

static void
paint_arrows (const BoardsCanvas *canvas, const BoardsLayout *layout, const BoardsMarks *marks)
{
  for (const BoardsArrow *arrow = marks->arrows; arrow < marks->arrows + marks->n_arrows; arrow++)
    if (!is_ring (arrow))
      boards_paint_arrow (canvas, layout, arrow);
}

static void
paint_border (cairo_t *cr, const BoardsLayout *layout)
{
  double width = BORDER * layout->square;
  double side = BOARDS_SIZE * layout->square + width;

  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_rectangle (cr, layout->x - width / 2, layout->y - width / 2, side, side);
  cairo_stroke (cr);
}

void
boards_diagram_painter_paint (BoardsDiagramPainter *self,
                              cairo_t *cr,
                              const BoardsPaperDiagram *diagram,
                              double size)
{
  const BoardsCanvas canvas = { NULL, cr, self->pango, 1, self->recordings };
  BoardsLayout layout = { diagram->rules, boards_theme_get_paper (), diagram->flipped, TRUE,
                          EDGE_TEXT_SCALE };

  boards_layout_fit (&layout, LAYOUT_SIZE, LAYOUT_SIZE);
  layout.font_size = FONT_SIZE * layout.square;

  cairo_save (cr);
  cairo_scale (cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_rectangle (cr, 0, 0, LAYOUT_SIZE, LAYOUT_SIZE);
  cairo_fill (cr);

  boards_paint_squares (&canvas, &layout);
  clear_ringed_squares (cr, &layout, &diagram->marks);
  boards_paint_position (&canvas, &layout, &diagram->position, &(BoardsMarks){ 0 });
  paint_rings (&canvas, &layout, &diagram->marks);
  boards_paint_labels (&canvas, &layout);
  /* Without its colour, an arrow that is partly hidden cannot be followed. */
  paint_arrows (&canvas, &layout, &diagram->marks);
  paint_border (cr, &layout);
  cairo_restore (cr);
}
