/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-model.h"
#include "boards-review.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ANNOTATION_MODEL (boards_annotation_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnnotationModel,
                      boards_annotation_model,
                      BOARDS,
                      ANNOTATION_MODEL,
                      GObject)

/* Edits the game on a page at the move in view, with undo and redo. Each round has its own steps.
 * Every command speaks what it did, or why it could do nothing.
 *
 * Properties to read: "modified" (a round differs from what was saved), "can-undo", "can-redo",
 * "has-move" (the start is not in view), "in-variation", "has-shapes" and "trying" (a line is
 * being tried).
 *
 * Properties to set: "comment", "preface" (whether that is the comment before the move), "mark" and
 * "evaluation" (the text of a BoardsGlyph, or ""), "color" (a BoardsShapeColor) and "drawing"
 * (whether a finger or the main button draws).
 *
 *   void "changed"           ()  A record was edited, or an edit was undone or redone.
 *   void "main-line-changed" ()  Moves have left the main line. The cursor has yet to follow. */

/* `page` has to outlive it. `games` is the page's array with the BoardsGame of each round, which
 * may be filled later. They count as saved. */
BoardsAnnotationModel *boards_annotation_model_new (BoardsGameModel *page, GPtrArray *games);

BoardsGameModel *boards_annotation_model_get_page (BoardsAnnotationModel *self);

gboolean boards_annotation_model_is_modified (BoardsAnnotationModel *self);

/* `records` are the copies of the rounds that were written, so edits that were made during the
 * write stay unsaved. NULL says that the game is in no file, as after a crash. */
void boards_annotation_model_mark_saved (BoardsAnnotationModel *self, const GPtrArray *records);

/* Both go to where the edit was made. */
void boards_annotation_model_undo (BoardsAnnotationModel *self);
void boards_annotation_model_redo (BoardsAnnotationModel *self);

/* Gives up a replacement or an arrow that has been begun, or else leaves the drawing mode or a
 * line that is being tried. Returns FALSE if there was nothing to give up. */
gboolean boards_annotation_model_cancel (BoardsAnnotationModel *self);

/* Moves */

/* Makes a legal move. One that the record lacks is added to it. */
void boards_annotation_model_play (BoardsAnnotationModel *self, const BoardsMove *move);

/* Goes back one move. The next that is played takes its place, and the later moves that are still
 * legal follow it. */
void boards_annotation_model_replace_move (BoardsAnnotationModel *self);

/* Deletes the move with all that follows it. */
void boards_annotation_model_delete_move (BoardsAnnotationModel *self);

/* These act on the innermost variation that the move is in. */
void boards_annotation_model_delete_variation (BoardsAnnotationModel *self);
void boards_annotation_model_promote_variation (BoardsAnnotationModel *self);

/* Writes the notes of a review of this game, as one step of undo. If `automatic`, they are no
 * unsaved work. */
void boards_annotation_model_add_review (BoardsAnnotationModel *self,
                                         const BoardsReview *review,
                                         gboolean automatic);

/* Whether the game has such notes, which leaving the page would drop without a question. */
gboolean boards_annotation_model_has_automatic_review (BoardsAnnotationModel *self);

/* Lines of analysis */

/* Puts a line from the position in view into the record, and goes to its first move. It is no
 * unsaved work until it is kept, as it is by any other edit and by saving. It takes the place of a
 * line that is being tried, unless it branches off from that. */
void boards_annotation_model_try_line (BoardsAnnotationModel *self, const BoardsLine *line);

/* Both do nothing unless a line is being tried. The second goes back to where that began. */
void boards_annotation_model_keep_line (BoardsAnnotationModel *self);
void boards_annotation_model_drop_line (BoardsAnnotationModel *self);

/* The first move that is only being tried, as are all that follow it. NULL if there is none. */
const BoardsNode *boards_annotation_model_get_tried_move (BoardsAnnotationModel *self);

/* Comments and marks */

/* Changes of "comment" are one step of undo until this, another edit or a move of the cursor. */
void boards_annotation_model_finish_comment (BoardsAnnotationModel *self);

/* Adds '!' or '?' to the move's mark. A third sign removes the mark. */
void boards_annotation_model_type_mark (BoardsAnnotationModel *self, char sign);

/* Shapes */

/* Adds the shapes of the move in view, and the one that is being drawn. */
void boards_annotation_model_add_marks (BoardsAnnotationModel *self, BoardsMarks *marks);

/* Shows a shape that is not finished. NULL takes it away. */
void boards_annotation_model_preview_shape (BoardsAnnotationModel *self, const BoardsShape *shape);

/* Draws a shape in place of any on the same squares, or erases that if it has the same colour. */
void boards_annotation_model_toggle_shape (BoardsAnnotationModel *self, const BoardsShape *shape);

/* For the keyboard: the first call begins a shape, and the second ends it. */
void boards_annotation_model_draw_at (BoardsAnnotationModel *self, BoardsSquare square);

void boards_annotation_model_next_color (BoardsAnnotationModel *self);
void boards_annotation_model_erase_shapes (BoardsAnnotationModel *self);

/* The translated name of a colour, which also says how its line looks. */
const char *boards_name_shape_color (BoardsShapeColor color);

G_END_DECLS
