/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"
#include "boards-parsed-puzzle.h"

G_BEGIN_DECLS

/* Decides whether a legal move at the end of `game` serves a puzzle's goal, in a worker thread if
 * that takes a search. `expected` is a good line from there, and `stars` are those still to be
 * collected. `engine` is for the goals that need one. */
void boards_judge_move_async (const BoardsParsedPuzzle *puzzle,
                              BoardsEngine *engine,
                              BoardsGame *game,
                              const BoardsLine *expected,
                              BoardsSquareSet stars,
                              const BoardsMove *move,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* `line` receives the move and the rest of a solution if it returns TRUE, and else the move and its
 * refutation. It fails only when cancelled. */
gboolean boards_judge_move_finish (GAsyncResult *result, BoardsLine *line, GError **error);

G_END_DECLS
