/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-history-entry.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STORE (boards_store_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStore, boards_store, BOARDS, STORE, GObject)

/* The games that a user keeps: one match in progress for each game, and a history. A match is an
 * array of BoardsRecord, one for each round, and is one plain PDN or PGN file.
 *
 * Writes are atomic, run in a worker thread, and happen in the order in which they were asked for.
 * The signal "history-changed" follows every change to the history. */

BoardsStore *boards_store_new (const char *directory);

/* The match in progress, after any writes that are under way. Returns NULL with no error if there
 * is none. A damaged file, or one from a newer version, is set aside, and the error says where it
 * went. */
GPtrArray *boards_store_load (BoardsStore *self, BoardsRules *rules, GError **error);

/* Replaces the match in progress. The records are read before this returns. Nothing else is ever
 * written over: a match with another BoardsId tag is archived first, a damaged file is set aside,
 * and the save fails if that does. */
void boards_store_save_async (BoardsStore *self,
                              GPtrArray *rounds,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Moves the match in progress, if there is one with a move, a result or a position of its own, to
 * the history. There it replaces an earlier entry with the same BoardsId tag. */
void boards_store_archive_async (BoardsStore *self,
                                 BoardsRules *rules,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Writes a match straight to the history, over any entry with the same BoardsId tag. The match in
 * progress is not touched. */
void boards_store_record_async (BoardsStore *self,
                                GPtrArray *rounds,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Moves the match in progress out of the way, for a caller that cannot make sense of it. Returns
 * the path that it went to, or NULL with no error if there is none. */
char *boards_store_set_aside (BoardsStore *self, BoardsRules *rules, GError **error);

/* Gives a list of BoardsHistoryEntry, newest first, after any writes that are under way. */
void boards_store_list_history_async (BoardsStore *self,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
GListModel *
boards_store_list_history_finish (BoardsStore *self, GAsyncResult *result, GError **error);

void boards_store_delete_async (BoardsStore *self,
                                BoardsHistoryEntry *entry,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Puts back an entry that was deleted. Only that same object can bring it back. */
void boards_store_restore_async (BoardsStore *self,
                                 BoardsHistoryEntry *entry,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Finishes any write: saving, archiving, recording, deleting or restoring. */
gboolean boards_store_write_finish (BoardsStore *self, GAsyncResult *result, GError **error);

/* Blocks until every write has ended, for a program that is about to exit. */
void boards_store_flush (BoardsStore *self);

G_END_DECLS
