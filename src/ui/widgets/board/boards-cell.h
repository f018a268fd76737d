/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_CELL (boards_cell_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCell, boards_cell, BOARDS, CELL, GtkWidget)

/* One place of a BoardsPlayableBoard. It draws nothing: it is there to hold the focus and a name,
 * because GTK 4.8 shows only real widgets to a screen reader. Its accessible action,
 * "cell.activate", emits the signal "activate". */
GtkWidget *boards_cell_new (void);

void boards_cell_set_name (BoardsCell *self, const char *name);

G_END_DECLS
