/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* Where the practice of an ending begins. The player has the move. */
typedef struct
{
  BoardsPosition position;
  BoardsMove best;
} BoardsEndgameStart;

/* Looks in a worker thread for a random position that has the result of `goal` and is worth
 * playing: no capture comes soon, and there are ways to go wrong. The same seed gives the same
 * position. */
void boards_endgame_find_async (BoardsRules *rules,
                                BoardsEngine *engine,
                                const BoardsEndgame *endgame,
                                BoardsGoal goal,
                                guint32 seed,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/* Fails when cancelled, or with G_IO_ERROR_NOT_FOUND if the tables are missing or damaged. */
gboolean
boards_endgame_find_finish (GAsyncResult *result, BoardsEndgameStart *start, GError **error);

/* The sentence for that error. */
const char *boards_endgame_describe_missing_tables (void);

G_END_DECLS
