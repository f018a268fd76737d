/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"
#include "boards-navigator.h"

G_BEGIN_DECLS

/* What the user asks of a collection on its page. Each asks its questions, waits for the file to be
 * written, and tells how that went. `entries` is an array of one or more BoardsFileEntry, which
 * must not change afterwards. */

/* Its message offers the action "collection.undo". */
void boards_request_deletion (gpointer page, BoardsCollection *collection, GPtrArray *entries);

void boards_request_restoration (gpointer page, BoardsCollection *collection);

/* Adds the games of a text. */
void boards_request_addition (gpointer page, BoardsCollection *collection, const char *text);

/* If `flat`, without nested variations. */
void boards_request_export (gpointer page,
                            BoardsCollection *collection,
                            GPtrArray *entries,
                            gboolean flat);

G_END_DECLS
