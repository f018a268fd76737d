/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_ADAPTIVE_LAYOUT (boards_adaptive_layout_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAdaptiveLayout,
                      boards_adaptive_layout,
                      BOARDS,
                      ADAPTIVE_LAYOUT,
                      GtkWidget)

/* Lays out a board as large as can be, with a strip above it and a panel that lies beside it in a
 * wide window and under it in a narrow one. The panel scrolls if it has to. A template gives them
 * as children of the types "strip", "board" and "panel", in that order.
 *
 * Children of the types "top-player" and "bottom-player" lie at those edges of the board: at the
 * ends of the panel if that is beside it.
 *
 * In the projector view it has the style class "projected", a class for the size of text that
 * fits, and a button to leave that view.
 *
 *   void "resized" (gboolean compact)  Before the children are laid out, if that has changed. It is
 *                                      compact unless the panel is tall and beside the board. */

/* Under the board, the panel gets only a few lines, however long its texts, so that the board keeps
 * its size. A roomy panel gets up to half of the height, and the players' room. */
void boards_adaptive_layout_set_roomy (BoardsAdaptiveLayout *self, gboolean roomy);

/* A wide panel takes all the width that the board leaves. The board gives up a little of its size
 * if that makes room for two columns. Under the board, it is always roomy. */
void boards_adaptive_layout_set_wide (BoardsAdaptiveLayout *self, gboolean wide);

void boards_adaptive_layout_scroll_to_top (BoardsAdaptiveLayout *self);

G_END_DECLS
