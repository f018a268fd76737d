/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-edit-history.h"
#include "boards-notes.h"

G_BEGIN_DECLS

struct _BoardsAnnotationModel
{
  GObject parent_instance;

  BoardsGameModel *page;
  GPtrArray *games;
  GHashTable *histories; /* From BoardsGame to BoardsEditHistory */

  BoardsShapeColor color;
  gboolean drawing;
  guint n_tried;           /* How many of the last edits are lines that are only being tried */
  BoardsNode *first_tried; /* While there are any: the move that they all follow from */

  /* These last until the cursor moves. */
  gboolean preface;
  gboolean typing;      /* Whether the last edit is a comment that is still being typed */
  BoardsNode *replaced; /* The move that the next one replaces, or NULL */
  gboolean has_draft;
  BoardsShape draft;
};

BoardsGame *boards_annotation_model_get_game (BoardsAnnotationModel *self);
BoardsNode *boards_annotation_model_get_node (BoardsAnnotationModel *self);
BoardsEditHistory *boards_annotation_model_get_history (BoardsAnnotationModel *self);

/* Undoes or redoes one edit, which has to exist, and shows that. */
void boards_annotation_model_step (BoardsAnnotationModel *self, gboolean redo);

/* Returns FALSE, and says why, if no move is in view. */
gboolean boards_annotation_model_check_move (BoardsAnnotationModel *self);

/* An edit at the cursor, to fill and to commit. Lines that are being tried become part of the
 * game, since it may depend on them. */
BoardsEdit *boards_annotation_model_begin (BoardsAnnotationModel *self, const char *name);

/* Takes the edit and shows it. Returns FALSE if it changed nothing, or if it was refused: then
 * `error` is set, or the user is told if that is NULL. */
gboolean
boards_annotation_model_commit (BoardsAnnotationModel *self, BoardsEdit *edit, GError **error);

/* The properties of boards-annotation-notes.c */
char *boards_annotation_model_dup_comment (BoardsAnnotationModel *self);
void boards_annotation_model_set_comment (BoardsAnnotationModel *self, const char *text);
const char *boards_annotation_model_get_glyph (BoardsAnnotationModel *self, BoardsGlyphKind kind);
void boards_annotation_model_set_glyph (BoardsAnnotationModel *self,
                                        BoardsGlyphKind kind,
                                        const char *text);
gboolean boards_annotation_model_has_shapes (BoardsAnnotationModel *self);
void boards_annotation_model_set_color (BoardsAnnotationModel *self, BoardsShapeColor color);
void boards_annotation_model_set_drawing (BoardsAnnotationModel *self, gboolean drawing);

G_END_DECLS
