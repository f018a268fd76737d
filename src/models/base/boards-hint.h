/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-marks.h"

G_BEGIN_DECLS

/* The two steps of a hint, for a line from the position in view: which piece to move for step 1,
 * and after that which move to make and why. The caller frees the text. */
char *
boards_hint_describe (BoardsGame *game, const BoardsLine *line, guint step, BoardsMarks *marks);

G_END_DECLS
