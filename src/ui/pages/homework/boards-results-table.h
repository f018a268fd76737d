/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-results-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULTS_TABLE (boards_results_table_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultsTable, boards_results_table, BOARDS, RESULTS_TABLE, GtkGrid)

/* The table of a BoardsResultsModel. Its names and headings stay in view while its cells scroll. It
 * is one Tab stop, crossed as the board is, and a cell's name says whose it is and what it is
 * about. */

void boards_results_table_bind (BoardsResultsTable *self, BoardsResultsModel *model);

G_END_DECLS
