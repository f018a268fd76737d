/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

#include "boards-paper.h"

G_BEGIN_DECLS

/* Paints diagrams as vectors in pure black and white. Those of one painter share their drawings,
 * which a PDF then holds only once. */
typedef struct _BoardsDiagramPainter BoardsDiagramPainter;

BoardsDiagramPainter *boards_diagram_painter_new (void);
void boards_diagram_painter_free (BoardsDiagramPainter *self);

/* Fills a square of `size` at the origin. Of the marks, it paints only arrows and rings. */
void boards_diagram_painter_paint (BoardsDiagramPainter *self,
                                   cairo_t *cr,
                                   const BoardsPaperDiagram *diagram,
                                   double size);

/* A context whose sizes are points, and whose text is the same at any scale. */
PangoContext *boards_paper_create_pango_context (const char *font);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsDiagramPainter, boards_diagram_painter_free)

G_END_DECLS
