/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-contents.h"

G_BEGIN_DECLS

typedef struct
{
  BoardsFileEntry *entry;
  BoardsDecodedText *text;
  const char *line_end;
  guint index; /* Of the game that came after it, among those that were left */
  gsize start; /* Of what took its place in the text that was left: nothing, or a separator */
  gsize end;
} BoardsDeletedGame;

/* What it takes to undo a deletion. */
typedef struct
{
  GArray *games;   /* Of BoardsDeletedGame */
  gsize length;    /* Of the text that was left */
  guint text_hash; /* Of that text */
} BoardsDeletion;

void boards_deletion_free (BoardsDeletion *self);

/* Each of these makes new contents in memory, and blocks. It reads the games round each change
 * again, and fails with BOARDS_COLLECTION_ERROR_UNSAFE rather than let one of them differ. */

/* Replaces the game at `index`, or adds one if `index` is the number of games. */
BoardsContents *boards_contents_put (const BoardsContents *self,
                                     guint index,
                                     const BoardsRecord *record,
                                     GError **error);

/* Adds the next game of each of an array of BoardsReader. */
BoardsContents *
boards_contents_append (const BoardsContents *self, const GArray *readers, GError **error);

/* `indexes` is an array of guint, in rising order. On success the caller frees `deletion`. */
BoardsContents *boards_contents_delete (const BoardsContents *self,
                                        const GArray *indexes,
                                        BoardsDeletion **deletion,
                                        GError **error);

BoardsContents *boards_contents_restore (const BoardsContents *self,
                                         const BoardsDeletion *deletion,
                                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsDeletion, boards_deletion_free)

G_END_DECLS
