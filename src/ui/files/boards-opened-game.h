/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-entry.h"
#include "boards-game-row.h"
#include "boards-window.h"

G_BEGIN_DECLS

/* A game of an opened file, as the window shows it. */

void boards_opened_game_fill_row (BoardsFileEntry *entry, BoardsGameRow *row);

/* Pushes a study view of the game and tells of its faults, or says why it was refused. `source` is
 * the name of its file. */
void boards_opened_game_show (BoardsFileEntry *entry, BoardsWindow *window, const char *source);

G_END_DECLS
