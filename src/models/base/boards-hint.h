/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-marks.h"

G_BEGIN_DECLS

#define BOARDS_HINT_STEPS 2

/* The two steps of a hint, for a line from the position in view. Step 1 tells which piece to move.
 * If no other can, it tells what that piece can capture, or where the hunted piece of a chase can
 * escape, or else where it can go. Any later step tells which move to make and why. The caller
 * frees the text. */
char *
boards_hint_describe (BoardsGame *game, const BoardsLine *line, guint step, BoardsMarks *marks);

/* The last step without its reason. */
char *boards_hint_name_move (BoardsGame *game, const BoardsMove *move, BoardsMarks *marks);

G_END_DECLS
