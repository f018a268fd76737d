/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-move.h"

G_BEGIN_DECLS

/* A second move generator, which follows the rule book square by square and shares no code with the
 * real one. It lists the moves in order of their squares. */
void list_reference_moves (const BoardsPosition *position, BoardsMoveList *moves);

G_END_DECLS
