/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-diagram-painter.h"

G_BEGIN_DECLS

/* A part of a page that is never split: a line of text, a diagram or a rule. Lengths are points. */
typedef struct
{
  const BoardsBlock *block; /* NULL for a line to write on */
  double x;
  double y;
  double width;
  double height;
  double space_before; /* Dropped at the top of a column */
  gboolean keeps_with_next;

  /* For text */
  PangoLayout *layout;
  int line;
  double baseline;
} BoardsSlice;

/* An empty array of BoardsSlice, which owns their layouts. */
GArray *boards_slices_new (void);

/* Cuts a block into slices for a column of `width`, and appends them with a `y` of 0. A diagram is
 * made to fit `max_height`, and text that is taller ends with an ellipsis. */
void boards_slices_add_block (GArray *slices,
                              PangoContext *pango,
                              const BoardsBlock *block,
                              double width,
                              double max_height);

/* Appends a copy of `slice`, moved by `x` and `y`. */
void boards_slices_place (GArray *slices, const BoardsSlice *slice, double x, double y);

void boards_slice_draw (const BoardsSlice *self, cairo_t *cr, BoardsDiagramPainter *painter);

G_END_DECLS
