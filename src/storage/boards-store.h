/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-history-entry.h"
#include "boards-unsaved-game.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STORE (boards_store_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStore, boards_store, BOARDS, STORE, GObject)

/* The games that a user keeps: one match in progress for each game, and a history. A match is an
 * array that owns a BoardsRecord for each round, and is one plain PDN or PGN file. The store takes
 * a reference to such an array, so it must not change afterwards.
 *
 * Requests run in a worker thread, and run and complete in the order in which they were made.
 * Writes are atomic. Every callback may be NULL.
 *
 *   void "history-changed" ()
 *   void "problem" (const char *message)  A damaged save was set aside, or another instance's save
 *                                         was moved to the history. */

BoardsStore *boards_store_new (const char *directory);

/* Reads the match in progress, and moves it to the history if it is over. `rounds` is set to that
 * match or NULL, for the caller to free, even if the move fails. */
void boards_store_load_async (BoardsStore *self,
                              BoardsRules *rules,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
gboolean boards_store_load_finish (BoardsStore *self,
                                   GAsyncResult *result,
                                   GPtrArray **rounds,
                                   GError **error);

/* Writes the match in progress, and then archives it if it is `finished`. It replaces only the same
 * match as this store last loaded or saved it. Anything else first goes to the history or is set
 * aside, and the save fails if that does. */
void boards_store_save_async (BoardsStore *self,
                              GPtrArray *rounds,
                              gboolean finished,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Writes a match to the history, unless it is blank, and leaves any other match in progress alone.
 * Like an archived match, it replaces an entry of the same match that this store wrote, or that it
 * continues. */
void boards_store_record_async (BoardsStore *self,
                                GPtrArray *rounds,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Moves an entry to the deleted games, which are kept for 30 days. */
void boards_store_delete_async (BoardsStore *self,
                                BoardsHistoryEntry *entry,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Brings back the game that was deleted last, in any run. Having none is no error. */
void
boards_store_restore_async (BoardsStore *self, GAsyncReadyCallback callback, gpointer user_data);

/* Writes a file of the store's directory that only the user can read. A NULL `text` deletes it. */
void boards_store_write_file_async (BoardsStore *self,
                                    const char *name,
                                    const char *text,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* Keeps the text of boards_unsaved_game_write() under a name that ends in ".pdn" or ".pgn". A NULL
 * `text` deletes it. */
void boards_store_write_unsaved_async (BoardsStore *self,
                                       const char *name,
                                       const char *text,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);

/* Finishes any of the six writes above. */
gboolean boards_store_write_finish (BoardsStore *self, GAsyncResult *result, GError **error);

/* Gives an array of each BoardsUnsavedGame that no running instance has written or claimed. */
void boards_store_claim_unsaved_async (BoardsStore *self,
                                       GAsyncReadyCallback callback,
                                       gpointer user_data);
GPtrArray *boards_store_claim_unsaved_finish (BoardsStore *self, GAsyncResult *result);

/* Gives the text of a file of the store's directory, for the caller to free, or NULL if it cannot
 * be read. */
void boards_store_read_file_async (BoardsStore *self,
                                   const char *name,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
char *boards_store_read_file_finish (BoardsStore *self, GAsyncResult *result);

/* Gives a list of BoardsHistoryEntry, newest first, after the requests so far; later ones may
 * complete before it. `n_deleted`, which may be NULL, is how many games can be restored. */
void boards_store_list_history_async (BoardsStore *self,
                                      GCancellable *cancellable,
                                      GAsyncReadyCallback callback,
                                      gpointer user_data);
GListModel *boards_store_list_history_finish (BoardsStore *self,
                                              GAsyncResult *result,
                                              guint *n_deleted,
                                              GError **error);

/* Blocks until every request has run, for a program that is about to exit. */
void boards_store_flush (BoardsStore *self);

G_END_DECLS
