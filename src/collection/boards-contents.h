/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-entry.h"
#include "boards-file-text.h"
#include "boards-progress.h"

G_BEGIN_DECLS

/* Where one game is in the decoded text. */
typedef struct
{
  BoardsFileEntry *entry;
  BoardsFileEntry *former; /* The entry that it replaces at the handover, or NULL */
  BoardsPlace place;       /* Where the game before it ends */
  gsize start;             /* The offsets of BoardsParsedGame's `text` and `text_end` */
  gsize end;
} BoardsContentsRow;

/* What a collection holds at one time. It never changes once it is made, so threads may share it.
 */
typedef struct
{
  BoardsFileText *text;
  GArray *rows; /* Of BoardsContentsRow, which own their entries */
} BoardsContents;

/* One that has no rows yet. It takes `text`. */
BoardsContents *boards_contents_new (BoardsFileText *text);
BoardsContents *boards_contents_ref (BoardsContents *self);
void boards_contents_unref (BoardsContents *self);

static inline BoardsContentsRow *
boards_contents_get_row (const BoardsContents *self, guint index)
{
  return &g_array_index (self->rows, BoardsContentsRow, index);
}

/* For the main thread and a collection's present contents: the index of the game that `entry`
 * stands for, or the number of games if it has none. */
guint boards_contents_find (const BoardsContents *self, BoardsFileEntry *entry);

/* For the main thread: gives the entries their numbers and places in `new`, which follows `self`.
 */
void boards_contents_hand_over (const BoardsContents *self, BoardsContents *new);

/* For the making of one. These block. */

/* Fails if there are too many games for a list. */
gboolean boards_contents_check_count (guint n_games, GError **error);

/* Adds a row for the reader's next game, and returns it, or NULL after the last game. */
BoardsContentsRow *boards_contents_read_row (BoardsContents *self, BoardsReader *reader);

/* Adds a row for each game of the text. It fails with BOARDS_ERROR_BAD_FILE if there is none.
 * `progress` may be NULL. */
gboolean boards_contents_read_all (BoardsContents *self,
                                   GCancellable *cancellable,
                                   BoardsProgressFunc progress,
                                   gpointer progress_data,
                                   GError **error);

/* Makes a new row stand for the game of `entry`. It uses that very entry if it is still true. */
void boards_contents_row_inherit (BoardsContentsRow *row, BoardsFileEntry *entry);

/* Does that for each game that has the same text in `old`. */
void boards_contents_inherit (BoardsContents *self, const BoardsContents *old);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsContents, boards_contents_unref)

G_END_DECLS
