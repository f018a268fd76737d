/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-filter-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLE_HEADER (boards_table_header_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTableHeader, boards_table_header, BOARDS, TABLE_HEADER, GtkWidget)

/* The titles of the columns, as buttons that sort by them. */

/* Call it once. */
void boards_table_header_bind (BoardsTableHeader *self, BoardsFilterModel *filter);

G_END_DECLS
