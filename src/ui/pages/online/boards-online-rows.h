/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-online-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_ROWS (boards_online_rows_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineRows, boards_online_rows, BOARDS, ONLINE_ROWS, GtkWidget)

/* A list on an online page, with a button for each BoardsOnlineRow. With the accessible role
 * "list", Tab visits only one row, and the arrow keys reach the others. */

/* A row that was there already keeps its buttons and its place, so that nothing moves under the
 * pointer or the focus for nothing. When the focused row goes, its neighbour takes the focus, or
 * else the page. With no row to show, it is hidden. */
void boards_online_rows_show (BoardsOnlineRows *self, const GArray *rows);

/* Returns FALSE if there is none. */
gboolean boards_online_rows_focus_first (BoardsOnlineRows *self);

G_END_DECLS
