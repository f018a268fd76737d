/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board.h"

G_BEGIN_DECLS

/* The setting that makes pictures black and white */
#define BOARDS_MONOCHROME_KEY "monochrome-diagrams"

/* The board of the window's page, or NULL. */
BoardsBoard *boards_picture_find_board (GtkWidget *window);

/* The board with its marks, as the bytes of a file. The caller owns them. */

GBytes *boards_picture_make_svg (BoardsBoard *board);
GBytes *boards_picture_make_png (BoardsBoard *board);

G_END_DECLS
