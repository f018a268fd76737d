/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-art.h"

G_BEGIN_DECLS

/* What a board is painted on: the screen, from cached textures, or any cairo surface, as vectors.
 * Exactly one of `snapshot` and `cr` is set. */
typedef struct
{
  GtkSnapshot *snapshot;
  cairo_t *cr;
  PangoContext *pango;
  double scale;           /* Pixels of the screen to each unit */
  GHashTable *recordings; /* Keeps each drawing for `cr` to use again. It may be NULL. */
} BoardsCanvas;

/* The caller unrefs it. */
GHashTable *boards_canvas_create_recordings (void);

/* How to place a square drawing. */
typedef struct
{
  graphene_point_t centre;
  float size;
  float zoom_x; /* 1 for its own size; a negative zoom mirrors it */
  float zoom_y;
  float opacity;
} BoardsImagePlacement;

void boards_canvas_draw_image (const BoardsCanvas *self,
                               const char *art,
                               BoardsArtStyle style,
                               const BoardsImagePlacement *placement);

void boards_canvas_fill_rounded (const BoardsCanvas *self,
                                 const graphene_rect_t *rect,
                                 float radius,
                                 const char *color);

/* Bold text on an opaque plate, which keeps it readable whatever lies below. */
typedef struct
{
  const char *text;
  float font_size;
  const char *color;
  const char *plate_color;
} BoardsLabel;

/* The size of the label's plate. */
graphene_size_t boards_canvas_measure_label (const BoardsCanvas *self, const BoardsLabel *label);

/* Centres the text in `plate`. */
void boards_canvas_draw_label (const BoardsCanvas *self,
                               const BoardsLabel *label,
                               const graphene_rect_t *plate);

/* A context for free drawing inside `bounds`. The caller destroys it. */
cairo_t *boards_canvas_begin (const BoardsCanvas *self, const graphene_rect_t *bounds);

G_END_DECLS
