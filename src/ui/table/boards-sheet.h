/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SHEET (boards_sheet_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSheet, boards_sheet, BOARDS, SHEET, GtkWidget)

/* The move list. A click goes to a move. It is one Tab stop, where the arrow keys step through the
 * game with the actions of the BoardsTable that it lies on. */

void boards_sheet_set_game (BoardsSheet *self, BoardsGame *game);

/* For after a change to the record's marks or comments, which the game does not signal. */
void boards_sheet_refresh (BoardsSheet *self);

G_END_DECLS
