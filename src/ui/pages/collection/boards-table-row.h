/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-file-entry.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLE_ROW (boards_table_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTableRow, boards_table_row, BOARDS, TABLE_ROW, GtkWidget)

/* One game in a BoardsGameList, with a label for each BoardsColumn. The style sheet gives the
 * columns their widths, here and in BoardsTableHeader alike. */

void boards_table_row_show (BoardsTableRow *self, BoardsFileEntry *entry);

G_END_DECLS
