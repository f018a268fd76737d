/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-art-names.h"

G_BEGIN_DECLS

/* The SVG drawings among the resources, named as "stars/star" is. All of them are square. */

/* The drawing at `pixels` wide. The texture stays valid until the next call. */
GdkTexture *boards_art_get_texture (const char *name, int pixels);

/* Draws it as vectors, from the origin. */
void boards_art_draw (const char *name, cairo_t *cr, double size);

G_END_DECLS
