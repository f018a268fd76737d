/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MOVE_CAPTION (boards_move_caption_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMoveCaption, boards_move_caption, BOARDS, MOVE_CAPTION, GtkBox)

/* The move that led to the position in view, and its comment, for an audience. */

void boards_move_caption_show (BoardsMoveCaption *self, BoardsGame *game);

G_END_DECLS
