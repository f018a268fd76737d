/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-arrow.h"

#include <math.h>

/* Lengths are in squares. */
#define TAIL_GAP 0.28
#define OUTLINE 0.09
#define RING_RADIUS 0.42
#define RING_WIDTH 0.085

/* Dashes and gaps are in widths of the line. */
static const struct
{
  GdkRGBA color;
  double width;
  double dash, gap;
  gboolean hollow;
  gboolean dark_outline;
} styles[] = {
  [BOARDS_ARROW_MOVE] = { { 0.10f, 0.42f, 0.85f, 1 }, 0.14 },
  [BOARDS_ARROW_ALTERNATIVE] = { { 0.51f, 0.24f, 0.61f, 1 }, 0.085 },
  [BOARDS_ARROW_REFUSED] = { { 0.75f, 0.11f, 0.16f, 1 }, 0.11, 0.6, 1.9 },
  [BOARDS_ARROW_GREEN] = { { 0.08f, 0.50f, 0.20f, 1 }, 0.12 },
  [BOARDS_ARROW_RED] = { { 0.80f, 0.10f, 0.12f, 1 }, 0.11, 1.9, 2.0 },
  [BOARDS_ARROW_YELLOW] = { { 0.98f, 0.80f, 0.10f, 1 }, 0.12, 0, 1.55, .dark_outline = TRUE },
  [BOARDS_ARROW_BLUE] = { { 0.07f, 0.27f, 0.70f, 1 }, 0.15, .hollow = TRUE },
};

typedef struct
{
  graphene_point_t points[2 * BOARDS_MAX_PATH];
  guint n_points;
} Route;

/* A leap of two squares by one is drawn as an L, with its long leg first. */
static void
trace_route (const BoardsLayout *layout, const BoardsPath *path, Route *route)
{
  route->points[0] = boards_layout_get_centre (layout, path->squares[0]);
  route->n_points = 1;

  for (guint i = 1; i < path->length; i++)
    {
      graphene_point_t from = route->points[route->n_points - 1];
      graphene_point_t to = boards_layout_get_centre (layout, path->squares[i]);
      float across = fabsf (to.x - from.x);
      float down = fabsf (to.y - from.y);

      if (lroundf (across / layout->square) * lroundf (down / layout->square) == 2)
        route->points[route->n_points++] =
            across > down ? GRAPHENE_POINT_INIT (to.x, from.y) : GRAPHENE_POINT_INIT (from.x, to.y);
      route->points[route->n_points++] = to;
    }
}

static double
get_direction (const graphene_point_t *from, const graphene_point_t *to)
{
  return atan2f (to->y - from->y, to->x - from->x);
}

static void
draw_end (cairo_t *cr, BoardsArrowKind kind, double size, double outline)
{
  if (kind == BOARDS_ARROW_REFUSED)
    {
      cairo_move_to (cr, -size / 2, -size / 2);
      cairo_line_to (cr, size / 2, size / 2);
      cairo_move_to (cr, -size / 2, size / 2);
      cairo_line_to (cr, size / 2, -size / 2);
    }
  else
    {
      cairo_move_to (cr, size * 0.2, 0);
      cairo_line_to (cr, -size * 0.8, size * 0.55);
      cairo_line_to (cr, -size * 0.8, -size * 0.55);
      cairo_close_path (cr);
      cairo_fill_preserve (cr);
      cairo_set_line_width (cr, size * 0.1 + outline);
    }

  cairo_stroke (cr);
}

/* Strokes the path. With a `period`, the dashes are stretched to fit that length evenly. */
static void
draw_line (cairo_t *cr, BoardsArrowKind kind, double width, double outline, double period)
{
  double step = (styles[kind].dash + styles[kind].gap) * width;
  double stretch = step > 0 && period > 0 ? period / (step * round (period / step)) : 1;
  const double dashes[] = { styles[kind].dash * width * stretch,
                            styles[kind].gap * width * stretch };

  cairo_save (cr);
  cairo_set_line_width (cr, width + outline);
  cairo_set_dash (cr, dashes, step > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke_preserve (cr);
  if (styles[kind].hollow)
    {
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_set_line_width (cr, width / 3);
      cairo_stroke_preserve (cr);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_ring (cairo_t *cr, const Route *route, BoardsArrowKind kind, double square, double outline)
{
  cairo_arc (cr, route->points[0].x, route->points[0].y, RING_RADIUS * square, 0, 2 * G_PI);
  draw_line (cr, kind, RING_WIDTH * square, outline / 2, 2 * G_PI * RING_RADIUS * square);
}

static void
draw_route (cairo_t *cr, const Route *route, BoardsArrowKind kind, double square, double outline)
{
  const graphene_point_t *tail = &route->points[0];
  const graphene_point_t *tip = &route->points[route->n_points - 1];
  double leaving = get_direction (tail, tail + 1);
  double arriving = get_direction (tip - 1, tip);
  double width = styles[kind].width * square;
  double end_size = width * 1.6 + square * 0.12;

  cairo_save (cr);
  cairo_move_to (cr, tail->x + cos (leaving) * TAIL_GAP * square,
                 tail->y + sin (leaving) * TAIL_GAP * square);
  for (guint i = 1; i + 1 < route->n_points; i++)
    cairo_line_to (cr, route->points[i].x, route->points[i].y);
  cairo_line_to (cr, tip->x - cos (arriving) * end_size * 0.7,
                 tip->y - sin (arriving) * end_size * 0.7);
  draw_line (cr, kind, width, outline, 0);

  cairo_set_line_width (cr, width + outline);
  cairo_translate (cr, tip->x, tip->y);
  if (kind != BOARDS_ARROW_REFUSED)
    cairo_rotate (cr, arriving);
  draw_end (cr, kind, end_size, outline);
  cairo_restore (cr);
}

void
boards_paint_arrow (const BoardsCanvas *canvas,
                    const BoardsLayout *layout,
                    const BoardsArrow *arrow)
{
  void (*draw) (cairo_t *, const Route *, BoardsArrowKind, double, double) =
      arrow->path.length > 1 ? draw_route : draw_ring;
  double outline_gray = styles[arrow->kind].dark_outline && !layout->theme->monochrome ? 0.2 : 1;
  graphene_rect_t bounds;
  Route route;
  cairo_t *cr;

  trace_route (layout, &arrow->path, &route);
  graphene_rect_init (&bounds, route.points[0].x, route.points[0].y, 0, 0);
  for (guint i = 1; i < route.n_points; i++)
    graphene_rect_expand (&bounds, &route.points[i], &bounds);
  graphene_rect_inset (&bounds, -layout->square / 2.0f, -layout->square / 2.0f);

  cr = boards_canvas_begin (canvas, &bounds);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, outline_gray, outline_gray, outline_gray);
  draw (cr, &route, arrow->kind, layout->square, OUTLINE * layout->square);
  if (layout->theme->monochrome)
    cairo_set_source_rgb (cr, 0, 0, 0);
  else
    gdk_cairo_set_source_rgba (cr, &styles[arrow->kind].color);
  draw (cr, &route, arrow->kind, layout->square, 0);
  cairo_destroy (cr);
}
