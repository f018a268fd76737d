/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-table.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HINT (boards_hint_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHint, boards_hint, BOARDS, HINT, GObject)

/* Hints for the position on a table. They are forgotten when that changes. */

BoardsHint *boards_hint_new (BoardsTable *table, BoardsEngine *engine);

/* Shows which piece to move, and when asked again, which move to make. */
void boards_hint_ask (BoardsHint *self);

G_END_DECLS
