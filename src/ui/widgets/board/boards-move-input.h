/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-playable-board.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MOVE_INPUT (boards_move_input_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMoveInput, boards_move_input, BOARDS, MOVE_INPUT, GObject)

/* Makes legal moves of what a player does on a board, and keeps the board's marks up to date. It
 * speaks the selection and every refusal, and has the board's letter keys: N and Shift+N jump
 * between the pieces that can move, and M lists the moves.
 *
 *   void "move"    (const BoardsMove *move)  The player made a legal move. It is not on the board
 *                                            yet: answer with _play() or _set_position().
 *   void "message" (const char *sentence)    Something to show, which has been spoken already: a
 *                                            refusal or a question. NULL takes it away.
 *   void "refused" (const BoardsPath *path)  A move was refused; follows its "message".
 *   void "blocked" ()                        The player tried to move while the input is off. */

BoardsMoveInput *boards_move_input_new (BoardsPlayableBoard *playable);

/* Shows a position, with no piece selected. `last_move` may be NULL. */
void boards_move_input_set_position (BoardsMoveInput *self,
                                     BoardsRules *rules,
                                     const BoardsPosition *position,
                                     const BoardsMove *last_move);

/* Animates a move from the current position. */
void boards_move_input_play (BoardsMoveInput *self, const BoardsMove *move);

/* The same where the turn need not pass, as in a lesson. `after` is the position that follows. */
void boards_move_input_play_to (BoardsMoveInput *self,
                                const BoardsMove *move,
                                const BoardsPosition *after);

/* Whether the player may move. It is on to begin with. Between a "move" and its answer, what the
 * player does is kept, and is taken up when the answer comes. */
void boards_move_input_set_enabled (BoardsMoveInput *self, gboolean enabled);

/* Marks to show besides its own, such as a hint. NULL clears them. */
void boards_move_input_set_extra_marks (BoardsMoveInput *self, const BoardsMarks *marks);

/* For an exercise: a square that is chosen with no piece in hand is taken as the end of a move, if
 * it is clear which piece is meant. And if the answer to "blocked" turns the input on, what the
 * player did counts. */
void boards_move_input_pick_up_by_itself (BoardsMoveInput *self);

/* For an exercise that asks which move is legal: no mark gives that away until one is refused. */
void boards_move_input_hide_moves (BoardsMoveInput *self, gboolean hide);

/* Takes a typed move, or a square for the cursor to go to, and gives the board the focus. Returns
 * FALSE, after a "message" or "blocked", if it was not accepted. */
gboolean boards_move_input_type (BoardsMoveInput *self, const char *text);

/* The same for one of many moves: only an empty text or a question gives the board the focus. */
gboolean boards_move_input_type_next (BoardsMoveInput *self, const char *text);

/* Puts the cursor on a piece of `side` that can move, if there is one. */
void boards_move_input_point_at_side (BoardsMoveInput *self, BoardsSide side);

G_END_DECLS
