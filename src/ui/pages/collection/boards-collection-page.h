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

/* Shows a BoardsCollectionModel. */

G_END_DECLS
