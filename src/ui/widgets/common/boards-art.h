/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-art-names.h"

G_BEGIN_DECLS

/* The SVG drawings among the resources, named as "stars/star" is. All of them are square. */

/* All but the plain style are style sheets in data/art/styles, for the classes in a drawing. */
typedef enum
{
  BOARDS_ART_PLAIN,
  BOARDS_ART_DARK,     /* For a dark background */
  BOARDS_ART_CONTRAST, /* For the high-contrast board */
  BOARDS_N_ART_STYLES
} BoardsArtStyle;

/* The drawing at `pixels` wide. The texture stays valid until the next call. */
GdkTexture *boards_art_get_texture (const char *name, BoardsArtStyle style, int pixels);

/* Starts to render, in another thread, a texture that will soon be asked for. */
void boards_art_prepare (const char *name, BoardsArtStyle style, int pixels);

/* Waits for that thread, which must not be in a library while the program exits. */
void boards_art_flush (void);

/* Draws it as vectors, from the origin. */
void boards_art_draw_with_style (const char *name, BoardsArtStyle style, cairo_t *cr, double size);

G_END_DECLS
