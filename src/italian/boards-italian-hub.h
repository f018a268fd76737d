/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* The notation of the Hub protocol. The caller frees each text. */

/* The side to move, then a letter for each square: "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww". */
char *italian_hub_format_board (const ItalianBoard *board);

/* Checks the form of the text, and not whether the rules allow the position. */
gboolean italian_hub_parse_position (const char *text, BoardsPosition *position);

/* "22-18", or the origin, the destination and the captured squares in rising order:
 * "31x8x12x20x28". */
char *italian_hub_format_move (const BoardsMove *move);

/* Finds the legal move. The captured squares may come in any order, or be left out where the other
 * two are enough. */
gboolean italian_hub_parse_move (const ItalianBoard *board, const char *text, ItalianMove *move);

G_END_DECLS
