/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-playable-board.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SHAPE_INPUT (boards_shape_input_get_type ())
G_DECLARE_FINAL_TYPE (BoardsShapeInput, boards_shape_input, BOARDS, SHAPE_INPUT, GObject)

/* Makes arrows and rings of what a user does on a board, for as long as it lives: drags and clicks
 * of the secondary button, those of any button or finger in the drawing mode, G and Shift+G. */
BoardsShapeInput *boards_shape_input_new (BoardsPlayableBoard *board, BoardsAnnotationModel *model);

G_END_DECLS
