/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-file-entry.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_PREVIEW (boards_game_preview_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGamePreview, boards_game_preview, BOARDS, GAME_PREVIEW, GtkWidget)

/* The last position of a game with its details, and a button for the action "collection.open". */

void boards_game_preview_show (BoardsGamePreview *self, BoardsFileEntry *entry);

/* Puts the details under the board or beside it. The board's size is in pixels. */
void
boards_game_preview_arrange (BoardsGamePreview *self, GtkOrientation orientation, int board_size);

G_END_DECLS
