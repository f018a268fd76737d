/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The marks of a BoardsNode as they are printed straight after its move: "$5 $16" gives "!? ±". A
 * glyph that has no sign is left out. `marks` may be NULL. The caller frees the text. */
char *boards_glyphs_format (const char *marks);

G_END_DECLS
