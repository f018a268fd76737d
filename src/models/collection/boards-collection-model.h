/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-filter-model.h"
#include "boards-found-games.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COLLECTION_MODEL (boards_collection_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCollectionModel,
                      boards_collection_model,
                      BOARDS,
                      COLLECTION_MODEL,
                      BoardsPageModel)

/* The games of a file, to search, sort and choose from. Its cursor is a row of those found. They
 * follow the filter and the collection, also while the page is hidden.
 *
 * Properties: "selection", which counts the selected games in words; "can-restore"; and
 * "busy", while the games found are about to change. */

BoardsCollectionModel *boards_collection_model_new (BoardsNavigator *navigator,
                                                    BoardsCollection *collection);

/* Follows BOARDS_ROUTE_COLLECTION. */
void boards_collection_model_follow_route (BoardsNavigator *navigator, const BoardsRoute *route);

/* The model owns both, and has the same ones all its life. */
BoardsFilterModel *boards_collection_model_get_filter (BoardsCollectionModel *self);
BoardsFoundGames *boards_collection_model_get_found (BoardsCollectionModel *self);

/* Opens the game at the cursor. */
void boards_collection_model_open (BoardsCollectionModel *self);

void boards_collection_model_select_all (BoardsCollectionModel *self);
void boards_collection_model_select_none (BoardsCollectionModel *self);

/* These, and printing, take the selected games, or else the one at the cursor. */
void boards_collection_model_delete (BoardsCollectionModel *self);
void boards_collection_model_export (BoardsCollectionModel *self);
void boards_collection_model_export_flat (BoardsCollectionModel *self);

/* Undoes the latest deletion. */
void boards_collection_model_restore (BoardsCollectionModel *self);

/* Opens a new game, which will be saved into this collection. */
void boards_collection_model_enter_game (BoardsCollectionModel *self);

/* Filters by a position, or offers to add games. */
void boards_collection_model_paste (BoardsCollectionModel *self, const char *text);

G_END_DECLS
