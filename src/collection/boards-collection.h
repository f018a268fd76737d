/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-file-entry.h"

G_BEGIN_DECLS

#define BOARDS_COLLECTION_ERROR (boards_collection_error_quark ())

typedef enum
{
  BOARDS_COLLECTION_ERROR_CHANGED, /* Another program changed the file; see BoardsConflict */
  BOARDS_COLLECTION_ERROR_UNSAFE,  /* The change would damage or drop another game */
} BoardsCollectionError;

GQuark boards_collection_error_quark (void);

/* What a change does if the file is no longer as it was read or last written. */
typedef enum
{
  BOARDS_CONFLICT_FAIL,      /* Gives BOARDS_COLLECTION_ERROR_CHANGED */
  BOARDS_CONFLICT_OVERWRITE, /* Drops the other program's change */
  BOARDS_CONFLICT_MERGE,     /* Reads the file again first. A game that the other program changed
                              * counts as deleted, so it is neither replaced nor deleted. */
} BoardsConflict;

#define BOARDS_TYPE_COLLECTION (boards_collection_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCollection, boards_collection, BOARDS, COLLECTION, GObject)

/* A file of games, or a pasted text, as a document: a GListModel of BoardsFileEntry, which may be
 * empty. BoardsLoader makes one from a file that exists.
 *
 * Requests run in a worker thread, in the order in which they were made. A change is written to the
 * file atomically, and shows in the list only once that has succeeded. Without a file it is made in
 * memory. All other text of the file stays as it is. A request copies its arguments, and its
 * callback may be NULL.
 *
 * The properties are read-only: "file", "name", "n-items", "busy" and "can-restore". */

/* One with no games yet. `file` may be NULL, and is not touched before the first change. */
BoardsCollection *boards_collection_new (GFile *file);

/* Both are NULL without a file. The name is fit for a label. */
GFile *boards_collection_get_file (BoardsCollection *self);
const char *boards_collection_get_name (BoardsCollection *self);

/* Whether a request has not ended yet. */
gboolean boards_collection_is_busy (BoardsCollection *self);

/* The entry that is `offset` places after `entry` now, or NULL if there is none or `entry` was
 * deleted. An offset of 0 gives the latest entry of the same game. The collection owns it. */
BoardsFileEntry *
boards_collection_get_neighbor (BoardsCollection *self, BoardsFileEntry *entry, int offset);

/* Changes */

/* Adds a game at the end. */
void boards_collection_add_async (BoardsCollection *self,
                                  const BoardsRecord *record,
                                  BoardsConflict conflict,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);

/* Adds the game at the end if `entry` is NULL or was deleted. The text after a fault is replaced
 * too, though the entry's record lacks it: see boards_file_entry_is_faulty(). */
void boards_collection_replace_async (BoardsCollection *self,
                                      BoardsFileEntry *entry,
                                      const BoardsRecord *record,
                                      BoardsConflict conflict,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Finishes either of those two. The caller owns the game's new entry. */
BoardsFileEntry *
boards_collection_put_finish (BoardsCollection *self, GAsyncResult *result, GError **error);

/* Adds an array of BoardsFileEntry at the end, with their own text. They may be of any collection.
 */
void boards_collection_append_async (BoardsCollection *self,
                                     const GPtrArray *entries,
                                     BoardsConflict conflict,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* `entries` is an array of BoardsFileEntry, in any order. */
void boards_collection_delete_async (BoardsCollection *self,
                                     const GPtrArray *entries,
                                     BoardsConflict conflict,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Puts back the games of the latest deletion that has not been undone, where they were. */
gboolean boards_collection_can_restore (BoardsCollection *self);
void boards_collection_restore_async (BoardsCollection *self,
                                      BoardsConflict conflict,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Reads the file again. The entries of games whose text is the same stay usable. */
void boards_collection_reload_async (BoardsCollection *self,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Other files. These replace whatever `file` holds. */

/* Writes all of the collection to `file`, which is its file from then on. */
void boards_collection_save_as_async (BoardsCollection *self,
                                      GFile *file,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);

/* Writes `entries` in the order given, in UTF-8 and with their own text. If `flat`, each game that
 * has no fault is written anew, without nested variations. The collection's own file is refused. */
void boards_collection_export_async (BoardsCollection *self,
                                     const GPtrArray *entries,
                                     GFile *file,
                                     gboolean flat,
                                     GAsyncReadyCallback callback,
                                     gpointer user_data);

/* Finishes any request. */
gboolean boards_collection_finish (BoardsCollection *self, GAsyncResult *result, GError **error);

G_END_DECLS
