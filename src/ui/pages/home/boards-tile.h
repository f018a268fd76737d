/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_TILE (boards_tile_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTile, boards_tile, BOARDS, TILE, GtkWidget)

/* The content of a button that is a picture. A screen reader passes over it, so the button needs a
 * name of its own.
 *
 * Properties: "art", "size", "label" (under it, or NULL), "emblem" (a drawing in its corner, or
 * NULL), and "count", which unless it is 0 is shown in that corner after "count-art". */

G_END_DECLS
