/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TABLES_ROW (boards_tables_row_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTablesRow, boards_tables_row, BOARDS, TABLES_ROW, AdwPreferencesRow)

/* A row that offers to make a game's extra tables, and shows how far that has come. Returns NULL if
 * the game has none to offer. */
GtkWidget *boards_tables_row_new (BoardsRules *rules);

G_END_DECLS
