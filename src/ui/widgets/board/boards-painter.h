/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-canvas.h"
#include "boards-layout.h"
#include "boards-marks.h"

G_BEGIN_DECLS

/* The layers of a board, from the bottom up. */

void boards_paint_squares (const BoardsCanvas *canvas, const BoardsLayout *layout);

/* The pieces with the marks and arrows that lie under and over them. */
void boards_paint_position (const BoardsCanvas *canvas,
                            const BoardsLayout *layout,
                            const BoardsPosition *position,
                            const BoardsMarks *marks);

/* A piece anywhere, such as one that is moving. */
void boards_paint_piece (const BoardsCanvas *canvas,
                         const BoardsLayout *layout,
                         BoardsPiece piece,
                         graphene_point_t centre,
                         float zoom,
                         float opacity);

void
boards_paint_cursor (const BoardsCanvas *canvas, const BoardsLayout *layout, BoardsSquare square);

/* The coordinates come last, so that nothing hides them. */
void boards_paint_labels (const BoardsCanvas *canvas, const BoardsLayout *layout);

/* Starts to render the tiles and the pieces for the screen, in another thread. */
void
boards_prepare_painting (const BoardsLayout *layout, const BoardsPosition *position, double scale);

G_END_DECLS
