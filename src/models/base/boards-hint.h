/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-model.h"

G_BEGIN_DECLS

/* The two steps of a hint, for a line from the position in view: which piece to move for step 1,
 * and after that which move to make and why. */
void boards_hint_show (BoardsGameModel *model, const BoardsLine *line, guint step);

G_END_DECLS
