/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-marks.h"
#include "boards-setup.h"

G_BEGIN_DECLS

/* Words that several pages share. Every text is translated, and the caller frees those that are not
 * const. */

/* "d1, white queen", followed by what the marks say of that square. `marks` may be NULL. */
char *boards_describe_square (BoardsRules *rules,
                              const BoardsPosition *position,
                              const BoardsMarks *marks,
                              BoardsSquare square);

/* "white queen", or "empty" for BOARDS_NO_PIECE. */
const char *boards_name_piece (BoardsRules *rules, BoardsPiece piece);

/* "White wins" or "Draw", or NULL if there is no result. */
const char *boards_name_result (BoardsRules *rules, BoardsResult result);

/* "Ana – Ion", or NULL if neither name is known. */
char *boards_name_pairing (const char *white, const char *black);

/* Whoever played a side, or NULL if that is unknown. */
char *boards_name_recorded_player (const BoardsRecord *record, BoardsSide side);

/* "c4, c6, d3" */
char *boards_list_squares (BoardsRules *rules, BoardsSquareSet squares);

/* The moves as the move list shows them, with commas between. */
char *
boards_list_moves (BoardsRules *rules, const BoardsPosition *position, const BoardsMoveList *moves);

/* "2 of 3 stars" */
char *boards_stars_describe (guint earned, guint possible);

/* "White: 4 minutes, 12 seconds" */
char *boards_describe_time (BoardsRules *rules, BoardsClock *clock, BoardsSide side);

/* "White" or "Queen" */
const char *boards_name_side (BoardsRules *rules, BoardsSide side);

/* "Board", in the word that the language has for this game's board. */
const char *boards_name_board (BoardsRules *rules);

/* The Robot's name, a nickname or "Two Players". */
const char *boards_name_opponent (const BoardsSetup *setup);

/* The name of one of two people: their own, "Guest", or "Player 1" if neither has one. */
const char *boards_name_seat (const BoardsSetup *setup, BoardsSeat seat);

/* The name of a file, fit for a label. */
char *boards_name_file (GFile *file);

/* "15 seconds", for a value of the setting "thinking-time". The caller frees it. */
char *boards_name_thinking_time (const char *choice);

G_END_DECLS
