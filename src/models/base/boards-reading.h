/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-marks.h"

G_BEGIN_DECLS

/* Answers for a player who cannot see the board. The caller frees each text, which is translated.
 */

/* Where each kind of piece stands, and whose turn it is or who has won. */
char *boards_describe_position (BoardsRules *rules, const BoardsPosition *position);

/* How many pieces a side has, and where each kind stands. */
char *boards_describe_side (BoardsRules *rules, const BoardsPosition *position, BoardsSide side);

/* Each playable square from next to `square` up to the edge, in steps of `columns` and `rows`.
 * Returns NULL if there is none. */
char *boards_describe_line (BoardsRules *rules,
                            const BoardsPosition *position,
                            const BoardsMarks *marks,
                            BoardsSquare square,
                            int columns,
                            int rows);

/* The square that a typed text asks for, or BOARDS_NO_SQUARE: its name after a question mark, or
 * its name alone in a game that does not read this as a move. */
BoardsSquare
boards_find_asked_square (BoardsRules *rules, const BoardsPosition *position, const char *text);

/* Up to `n_plies` moves that lead to the game's cursor, the earliest first, with their numbers. */
char *boards_describe_last_moves (BoardsGame *game, guint n_plies);

G_END_DECLS
