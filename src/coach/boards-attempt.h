/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game.h"

G_BEGIN_DECLS

#define BOARDS_PUZZLE_STARS 3

#define BOARDS_TYPE_ATTEMPT (boards_attempt_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAttempt, boards_attempt, BOARDS, ATTEMPT, GObject)

/* One player's attempt at a puzzle. */

/* Fails if the puzzle's position or solution is not legal, which is a bug in the game's data. */
BoardsAttempt *boards_attempt_new (BoardsRules *rules, const BoardsPuzzle *puzzle, GError **error);

/* The right moves so far, with their replies. The caller may move its cursor, but plays no move. */
BoardsGame *boards_attempt_get_game (BoardsAttempt *self);

/* One translated sentence, for the caller to free. */
char *boards_attempt_describe_task (BoardsAttempt *self);

gboolean boards_attempt_is_solved (BoardsAttempt *self);

/* Each wrong move and each step of a hint costs one, but the last star is never lost. */
guint boards_attempt_get_stars (BoardsAttempt *self);

/* The moves still to be made. Asking a third time in one position costs nothing more. */
const BoardsLine *boards_attempt_take_hint (BoardsAttempt *self);

/* Evaluates a legal move at the end of the game, in a worker thread. One try at a time. */
void boards_attempt_try_async (BoardsAttempt *self,
                               const BoardsMove *move,
                               GCancellable *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer user_data);

/* If the move is the solution's or wins as well, plays it and the reply, and returns TRUE. If it
 * is wrong, `refutation` receives it with the best play after it. It fails only when cancelled. */
gboolean boards_attempt_try_finish (BoardsAttempt *self,
                                    GAsyncResult *result,
                                    BoardsLine *refutation,
                                    GError **error);

G_END_DECLS
