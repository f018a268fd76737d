/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EDITOR_MODEL (boards_editor_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEditorModel,
                      boards_editor_model,
                      BOARDS,
                      EDITOR_MODEL,
                      BoardsBoardModel)

/* Sets up a position of any game, to play or study. Its message says why it cannot be played.
 *
 * Properties: "tool" (a BoardsPiece), "turn" (a BoardsSide), "game" (its place in the registry),
 * "text" (the position as FEN, or what has been typed over it), "can-undo", "can-study" and
 * "can-play". */

/* A NULL `position` is the game's start. */
BoardsEditorModel *boards_editor_model_new (BoardsNavigator *navigator,
                                            BoardsRules *rules,
                                            const BoardsPosition *position);

/* Every change can be undone. */
void boards_editor_model_set_position (BoardsEditorModel *self,
                                       BoardsRules *rules,
                                       const BoardsPosition *position);
void boards_editor_model_apply_text (BoardsEditorModel *self);
void boards_editor_model_set_start (BoardsEditorModel *self);
void boards_editor_model_clear (BoardsEditorModel *self);
void boards_editor_model_put (BoardsEditorModel *self, BoardsSquare square, BoardsPiece piece);

/* Puts the tool's piece on the square, or takes it off if it is there. */
void boards_editor_model_use_tool (BoardsEditorModel *self, guint square);

/* A piece that goes to BOARDS_NO_SQUARE is removed. */
void boards_editor_model_move_piece (BoardsEditorModel *self, guint from, guint to);

void boards_editor_model_undo (BoardsEditorModel *self);
void boards_editor_model_study (BoardsEditorModel *self);

/* Whether it was opened to add to homework, so that making a puzzle is the next step. It is set
 * before the page is shown. */
gboolean boards_editor_model_get_for_homework (BoardsEditorModel *self);
void boards_editor_model_set_for_homework (BoardsEditorModel *self, gboolean for_homework);

/* Goes on to enter the position's solution, for homework. */
void boards_editor_model_make_puzzle (BoardsEditorModel *self);

G_END_DECLS
