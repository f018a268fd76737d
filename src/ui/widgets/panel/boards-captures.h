/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CAPTURES (boards_captures_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCaptures, boards_captures, BOARDS, CAPTURES, GtkWidget)

/* The pieces that one side has captured, in a row. They overlap if there is little room. */

/* Shows those up to the position in view. */
void boards_captures_show (BoardsCaptures *self, BoardsGame *game, BoardsSide side);

G_END_DECLS
