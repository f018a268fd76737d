/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOADER (boards_loader_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLoader, boards_loader, BOARDS, LOADER, GObject)

/* Reads and checks every game of a file or a pasted text, in a worker thread. The read-only
 * property "progress" goes from 0 to 1, and changes in the main context of the load's caller. */

/* If `encoding` is NULL, the file's encoding is detected. */
BoardsLoader *boards_loader_new_for_file (GFile *file, const char *encoding);
BoardsLoader *boards_loader_new_for_text (const char *text);

double boards_loader_get_progress (BoardsLoader *self);

void boards_loader_load_async (BoardsLoader *self,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* A collection of one or more games, which outlives the loader. A bad game is an entry like any
 * other: only a file that is unreadable, too large or without games gives an error. */
BoardsCollection *
boards_loader_load_finish (BoardsLoader *self, GAsyncResult *result, GError **error);

/* Counts the games that a file holds, faulty ones too, in a worker thread. A file that is missing,
 * cannot be read or is not a game file has none. The callback's source object is `file`. */
void boards_count_games_async (GFile *file,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
guint boards_count_games_finish (GFile *file, GAsyncResult *result);

G_END_DECLS
