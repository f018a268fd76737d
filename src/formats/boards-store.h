/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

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
 * is none. A damaged file is set aside, and the error says where it went. */
GPtrArray *boards_store_load (BoardsStore *self, BoardsRules *rules, GError **error);

/* Replaces the match in progress. The records are read before this returns. */
void boards_store_save_async (BoardsStore *self,
                              GPtrArray *rounds,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Moves the match in progress, if there is one with a move or a result, to the history. */
void boards_store_archive_async (BoardsStore *self,
                                 BoardsRules *rules,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Finishes any write. */
gboolean boards_store_write_finish (BoardsStore *self, GAsyncResult *result, GError **error);

/* Blocks until every write has ended, for a program that is about to exit. */
void boards_store_flush (BoardsStore *self);

G_END_DECLS
