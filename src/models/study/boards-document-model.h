/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-annotation-model.h"
#include "boards-saver.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_DOCUMENT_MODEL (boards_document_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsDocumentModel, boards_document_model, BOARDS, DOCUMENT_MODEL, GObject)

/* The game on a page as a document: its file, its saves, its backup while it has unsaved changes,
 * and the games beside it. It updates the page whenever one of these changes. */

/* `page` has to outlive it. */
BoardsDocumentModel *boards_document_model_new (BoardsBoardModel *page,
                                                BoardsAnnotationModel *annotation);

/* Links the game to the collection of a route, and to its entry if it has one. */
void boards_document_model_follow_route (BoardsDocumentModel *self, const BoardsRoute *route);

/* The page shows this game. It is linked to its file again once that has been read. */
void boards_document_model_recover (BoardsDocumentModel *self, const BoardsUnsavedGame *game);

/* Each is NULL if there is none. The diagnostics are the faults and warnings of the game's text. */
BoardsCollection *boards_document_model_get_collection (BoardsDocumentModel *self);
const char *boards_document_model_get_diagnostics (BoardsDocumentModel *self);

/* That of its file or of the pasted text, or NULL. */
const char *boards_document_model_get_name (BoardsDocumentModel *self);

gboolean boards_document_model_has_unsaved_work (BoardsDocumentModel *self);

/* Saves run one after another. The result is a GTask of the page, with a boolean that says whether
 * the work is now saved. A game that has a file is only copied by BOARDS_SAVE_ADD. */
void boards_document_model_save_async (BoardsDocumentModel *self,
                                       BoardsSaveKind kind,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

/* Gives up the unsaved work, as the page is about to go. */
void boards_document_model_discard (BoardsDocumentModel *self);

/* Whether its file has other games, and whether one comes before or after it. */
gboolean boards_document_model_has_games (BoardsDocumentModel *self);
gboolean boards_document_model_has_neighbor (BoardsDocumentModel *self, gboolean next);

/* Opens that game in the page's place, after asking about unsaved work. */
void boards_document_model_open_neighbor (BoardsDocumentModel *self, gboolean next);

/* The page passes these on. */
void boards_document_model_hide (BoardsDocumentModel *self);
void boards_document_model_change_language (BoardsDocumentModel *self);

G_END_DECLS
