/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_CELL_ROW (boards_cell_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCellRow, boards_cell_row, BOARDS, CELL_ROW, GtkWidget)

/* The cells of one row of a BoardsTextTable. Rows of equal width line up. A text that is too long
 * wraps, or else is cut off. A screen reader sees no cells, so what holds the row needs a name. */
GtkWidget *boards_cell_row_new (gboolean wraps);

/* `columns` has to last. It may be shorter than `cells`. */
void boards_cell_row_set_cells (BoardsCellRow *self, const char *columns, const char *const *cells);

G_END_DECLS
