/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-rules.h"

G_BEGIN_DECLS

/* The SVG drawings among the resources, named as "stars/star" is. All of them are square. */

/* The drawing at `pixels` wide. The texture stays valid until the next call. */
GdkTexture *boards_art_get_texture (const char *name, int pixels);

/* Draws it as vectors, from the origin. */
void boards_art_draw (const char *name, cairo_t *cr, double size);

/* The name of the drawing of a piece, or of the piece that stands for a side. The caller frees it.
 */
char *boards_art_name_piece (BoardsRules *rules, BoardsPiece piece);
char *boards_art_name_side (BoardsRules *rules, BoardsSide side);

G_END_DECLS
