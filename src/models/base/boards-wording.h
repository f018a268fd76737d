/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-marks.h"
#include "boards-rules.h"

G_BEGIN_DECLS

/* The board in words, for those who cannot see it. Every text is translated, and the caller frees
 * it. */

/* "d1, white queen", followed by what the marks say of that square. `marks` may be NULL. */
char *boards_describe_square (BoardsRules *rules,
                              const BoardsPosition *position,
                              const BoardsMarks *marks,
                              BoardsSquare square);

/* Where each kind of piece stands, and whose turn it is. */
char *boards_describe_position (BoardsRules *rules, const BoardsPosition *position);

/* "White wins" or "Draw", or NULL if there is no result. Not to be freed. */
const char *boards_name_result (BoardsRules *rules, BoardsResult result);

/* "Ana – Ion", or NULL if neither name is known. */
char *boards_name_pairing (const char *white, const char *black);

/* "c4, c6, d3" */
char *boards_list_squares (BoardsRules *rules, BoardsSquareSet squares);

/* The moves as the move list shows them, with commas between. */
char *
boards_list_moves (BoardsRules *rules, const BoardsPosition *position, const BoardsMoveList *moves);

G_END_DECLS
