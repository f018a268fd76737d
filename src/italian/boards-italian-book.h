/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* Lists the moves that the opening book has for a position, which may be none. */
void italian_book_list_moves (const ItalianBoard *board, ItalianMoves *moves);

G_END_DECLS
