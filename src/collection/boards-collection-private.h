/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"
#include "boards-contents.h"

G_BEGIN_DECLS

/* `file` may be NULL. */
BoardsCollection *boards_collection_new_for_contents (GFile *file, BoardsContents *contents);

/* What it holds now. A worker thread takes a reference to it. */
BoardsContents *boards_collection_get_contents (BoardsCollection *self);

G_END_DECLS
