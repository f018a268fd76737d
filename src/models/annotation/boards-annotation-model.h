/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-edit.h"
#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANNOTATION_MODEL (boards_annotation_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnnotationModel,
                      boards_annotation_model,
                      BOARDS,
                      ANNOTATION_MODEL,
                      GObject)

/* Edits the game on a page, with undo and redo. Each round has its own steps.
 *
 * Properties: "modified" (a round differs from what was saved), "can-undo" and "can-redo".
 *
 *   void "changed"           ()  A record was edited, or an edit was undone or redone.
 *   void "main-line-changed" ()  Moves of the main line have gone. The cursor has yet to follow. */

/* `page` has to outlive it. `games` is the page's array with the BoardsGame of each round, which
 * may be filled later. They count as saved. */
BoardsAnnotationModel *boards_annotation_model_new (BoardsGameModel *page, GPtrArray *games);

gboolean boards_annotation_model_is_modified (BoardsAnnotationModel *self);

/* `records` are the copies of the rounds that were written, so edits that were made during the
 * write stay unsaved. NULL says that the game is in no file, as after a crash. */
void boards_annotation_model_mark_saved (BoardsAnnotationModel *self, const GPtrArray *records);

/* Makes a legal move at the cursor. One that the record lacks is added to it. */
void boards_annotation_model_play (BoardsAnnotationModel *self, const BoardsMove *move);

/* Adds what is drawn on the board at the move in view. */
void boards_annotation_model_add_marks (BoardsAnnotationModel *self, BoardsMarks *marks);

void boards_annotation_model_undo (BoardsAnnotationModel *self);
void boards_annotation_model_redo (BoardsAnnotationModel *self);

G_END_DECLS
