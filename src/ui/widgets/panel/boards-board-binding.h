/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"
#include "boards-playable-board.h"

G_BEGIN_DECLS

/* Keeps a board the same way up as its model, and puts the cursor where the model has it. The
 * cursor goes back to the model when the board leaves the view. */
void boards_playable_board_bind (BoardsPlayableBoard *self, gpointer model);

G_END_DECLS
