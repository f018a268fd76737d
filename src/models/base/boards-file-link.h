/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"

G_BEGIN_DECLS

/* Where the rounds of a page are saved: a collection, and the game that each round is in it. */
typedef struct
{
  BoardsCollection *collection;
  GPtrArray *entries; /* Of BoardsFileEntry. A round that has none is not in the collection yet. */
  GPtrArray *digests; /* Of each entry, from when it was linked */
} BoardsFileLink;

BoardsFileLink *boards_file_link_new (BoardsCollection *collection);

/* Links the games that have these digests. If one of them is missing, it links none. */
BoardsFileLink *boards_file_link_new_for_digests (BoardsCollection *collection,
                                                  const GPtrArray *digests);

BoardsFileLink *boards_file_link_copy (const BoardsFileLink *self);
void boards_file_link_free (BoardsFileLink *self);

/* Links the next round. */
void boards_file_link_add (BoardsFileLink *self, BoardsFileEntry *entry);

/* Both take a NULL link, and give NULL if there is none. The entry is the round's latest. */
GFile *boards_file_link_get_file (const BoardsFileLink *self);
BoardsFileEntry *boards_file_link_get_entry (const BoardsFileLink *self, guint round);

/* Whether another page has saved over one of its games since they were linked. */
gboolean boards_file_link_is_stale (const BoardsFileLink *self);

/* Whether one of its games could be read only in part. */
gboolean boards_file_link_is_faulty (const BoardsFileLink *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsFileLink, boards_file_link_free)

G_END_DECLS
