/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-panel.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HINT (boards_hint_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHint, boards_hint, BOARDS, HINT, GObject)

/* Hints for the position on a table. They are forgotten when that changes. */

/* `engine` may be NULL if every line will be given. */
BoardsHint *boards_hint_new (BoardsGamePanel *table, BoardsEngine *engine);

/* Shows which piece to move, and when asked again, which move to make and why. */
void boards_hint_ask (BoardsHint *self);

/* The same, for a line that is known without the engine. */
void boards_hint_give (BoardsHint *self, const BoardsLine *line);

G_END_DECLS
