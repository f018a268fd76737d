/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-text-table.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLE_VIEW (boards_table_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTableView, boards_table_view, BOARDS, TABLE_VIEW, GtkWidget)

/* A BoardsTextTable as a list that scrolls, with its notes as the last rows. It is one Tab stop,
 * and the arrow keys move inside it.
 *
 *   void "activated" (guint row)  Only of a row that has a key. */

/* The focus stays at its index. */
void boards_table_view_show (BoardsTableView *self, const BoardsTextTable *table);

/* The row that has the focus, or gets it next. Setting it moves the focus if the list has that. */
guint boards_table_view_get_cursor (BoardsTableView *self);
void boards_table_view_set_cursor (BoardsTableView *self, guint row);

/* Takes a new GtkPopover, and opens it at the cursor's row. */
void boards_table_view_pop_up (BoardsTableView *self, GtkWidget *popover);

G_END_DECLS
