/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-ply.h"
#include "boards-record.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME (boards_game_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGame, boards_game, BOARDS, GAME, GObject)

/* The model of one game: a record, one line through its tree of moves, and a cursor on that line.
 * It is a GListModel of the line's BoardsPly.
 *
 * Properties, all about the cursor: "ply", "turn" and "result".
 *
 *   void "moved"  (BoardsPly *ply)  The cursor went forward by this one move.
 *   void "jumped" ()                It went anywhere else. */

/* The tag in which boards_game_declare() keeps the reason for the result. */
#define BOARDS_TAG_ENDING "BoardsEnding"

/* A NULL `start` is the game's usual one. */
BoardsGame *boards_game_new (BoardsRules *rules, const BoardsPosition *start);

/* A game for a lesson, in which the side to move makes every move. */
BoardsGame *boards_game_new_solo (BoardsRules *rules, const BoardsPosition *start);

/* Takes the record, with the cursor at the end of its main line. */
BoardsGame *boards_game_new_for_record (BoardsRecord *record);

BoardsRules *boards_game_get_rules (BoardsGame *self);

/* The caller may change its tags, marks and comments. After a change of its moves or its result,
 * call boards_game_reload(). */
BoardsRecord *boards_game_get_record (BoardsGame *self);

/* At the cursor */

/* How many of the line's moves have been made. */
guint boards_game_get_ply (BoardsGame *self);

BoardsNode *boards_game_get_node (BoardsGame *self);

/* Valid until the line changes, as is the history. */
const BoardsPosition *boards_game_get_position (BoardsGame *self);

/* The move that led here, or NULL at the start. The game owns it. */
BoardsPly *boards_game_get_last_ply (BoardsGame *self);

BoardsOutcome boards_game_get_outcome (BoardsGame *self);

/* The whole line */

guint boards_game_get_n_plies (BoardsGame *self);

/* Its positions, one more than its moves. */
const BoardsPosition *boards_game_get_history (BoardsGame *self);

const BoardsPosition *boards_game_get_final_position (BoardsGame *self);

BoardsOutcome boards_game_get_final_outcome (BoardsGame *self);

/* Changing them */

/* Makes a legal move. Where the record has another move here, this one becomes a variation. */
gboolean boards_game_play (BoardsGame *self, const BoardsMove *move, GError **error);

/* Removes the moves of the line after the first `n_plies`, and the result. */
void boards_game_truncate (BoardsGame *self, guint n_plies);

/* Ends the main line for a reason that is not on the board. */
void boards_game_declare (BoardsGame *self, BoardsOutcome outcome);

/* A ply past the end is the end. */
void boards_game_go_to_ply (BoardsGame *self, guint ply);

/* Goes to any node of the record, and follows the line that it is on. */
void boards_game_go_to_node (BoardsGame *self, BoardsNode *node);

/* Goes to `node` after the record was edited. Nodes that were unlinked must not be freed before.
 */
void boards_game_reload (BoardsGame *self, BoardsNode *node);

G_END_DECLS
