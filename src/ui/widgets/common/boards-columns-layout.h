/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_COLUMNS_LAYOUT (boards_columns_layout_get_type ())
G_DECLARE_FINAL_TYPE (BoardsColumnsLayout,
                      boards_columns_layout,
                      BOARDS,
                      COLUMNS_LAYOUT,
                      GtkLayoutManager)

/* Puts cards of one size in as many columns as fit. GtkFlowBox counts its columns by the natural
 * width of a child, which for a card with wrapped text is far too wide. It also makes each card a
 * grid cell, and to a screen reader only the squares of the board are those. */
GtkLayoutManager *boards_columns_layout_new (int min_column, int max_column, int gap);

G_END_DECLS
