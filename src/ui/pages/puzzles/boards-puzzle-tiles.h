/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-puzzle-list-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_TILES (boards_puzzle_tiles_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzleTiles, boards_puzzle_tiles, BOARDS, PUZZLE_TILES, GtkGrid)

/* A button with stars for each puzzle on a grade's page, which activates puzzles.open with its
 * index. They are one Tab stop, crossed with the arrow keys, Home and End. The focus comes in at
 * the puzzle that the model suggests.
 *
 * If the model is choosing, each is a check box with the position, and activates puzzles.choose. */
GtkWidget *boards_puzzle_tiles_new (BoardsPuzzleListModel *model, guint grade);

G_END_DECLS
