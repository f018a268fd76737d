/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework.h"
#include "boards-progress.h"
#include "boards-reader.h"

G_BEGIN_DECLS

/* Makes homework of the games of a file. A game that is no puzzle is left out, and does not stop
 * the others. */

/* Whether a game is of a file that a teacher has handed out. */
gboolean boards_is_handed_out (const BoardsParsedGame *game);

/* Reads text that boards_homework_write() gave, so it needs no engine. The author is read only if
 * `with_author`. Returns NULL if the text is not that of homework. */
BoardsHomework *boards_homework_read (const char *text, gboolean with_author);

/* Takes an array of BoardsParsedGame, and has the engine complete their solutions in a worker
 * thread. `title` is for games that have none. `progress` is called with `user_data`. */
void boards_homework_import_async (GPtrArray *games,
                                   const char *title,
                                   BoardsProgressFunc progress,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);

/* Fails only when cancelled, so the homework may be empty. `left_out` receives a sentence for each
 * game that is not in it. The caller owns both. */
BoardsHomework *
boards_homework_import_finish (GAsyncResult *result, GStrv *left_out, GError **error);

/* Does the same for one game, which it copies. */
void boards_homework_item_import_async (const BoardsRecord *game,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
BoardsHomeworkItem *boards_homework_item_import_finish (GAsyncResult *result, GError **error);

G_END_DECLS
