/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COLLECTION_MODEL (boards_collection_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCollectionModel,
                      boards_collection_model,
                      BOARDS,
                      COLLECTION_MODEL,
                      BoardsPageModel)

/* The games of a file, to search and choose from. Its cursor is a row of those found, and its game
 * is that of the first entry.
 *
 * Properties: "search", and "found", the list of each BoardsFileEntry that has all of its words. */

BoardsCollectionModel *
boards_collection_model_new (BoardsNavigator *navigator, GListModel *entries, const char *name);

void boards_collection_model_open (BoardsCollectionModel *self, BoardsFileEntry *entry);

G_END_DECLS
