/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_WIDTH_BIN (boards_width_bin_get_type ())
G_DECLARE_FINAL_TYPE (BoardsWidthBin, boards_width_bin, BOARDS, WIDTH_BIN, GtkWidget)

/* Holds one child. Its property "narrow" changes just before the child is laid out, and is TRUE
 * until then. The child's width must not depend on its height. */

G_END_DECLS
