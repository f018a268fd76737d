/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COLLECTION_VIEW (boards_collection_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCollectionView,
                      boards_collection_view,
                      BOARDS,
                      COLLECTION_VIEW,
                      BoardsPage)

/* The games of a file, to search and choose from. `entries` holds BoardsEntry.
 *
 * Action: collection.search. */
BoardsPage *boards_collection_view_new (GListModel *entries, const char *name);

G_END_DECLS
