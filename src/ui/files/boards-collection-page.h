/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COLLECTION_PAGE (boards_collection_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCollectionPage,
                      boards_collection_page,
                      BOARDS,
                      COLLECTION_PAGE,
                      BoardsPage)

/* The games of a file, to search and choose from. `entries` holds BoardsFileEntry.
 *
 * Action: collection.search. */
BoardsPage *boards_collection_page_new (GListModel *entries, const char *name);

G_END_DECLS
