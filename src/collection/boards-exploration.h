/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-collection.h"

G_BEGIN_DECLS

/* Games without a winner or a draw count only in `n_games`. */
typedef struct
{
  guint n_games;
  guint n_white_wins;
  guint n_draws;
  guint n_black_wins;
} BoardsScore;

typedef struct
{
  BoardsMove move;
  BoardsScore score;
} BoardsPlayedMove;

/* Counts the moves that were played from one position on the main lines of games, however each got
 * there. A game that comes back to the position counts once for each different move. */
typedef struct _BoardsExploration BoardsExploration;

BoardsExploration *boards_exploration_new (BoardsRules *rules, const BoardsPosition *position);
void boards_exploration_free (BoardsExploration *self);

/* A game of other rules adds nothing. */
void boards_exploration_add_record (BoardsExploration *self, const BoardsRecord *record);
void boards_exploration_add_entry (BoardsExploration *self, BoardsFileEntry *entry);

/* The games that have the position, also those that end there. */
guint boards_exploration_get_n_games (const BoardsExploration *self);

/* An array of BoardsPlayedMove, for the caller to free. The most played is first, and equals are in
 * the order of the legal moves. */
GArray *boards_exploration_list_moves (const BoardsExploration *self);

/* Explores in a worker thread. `games` is a BoardsCollection, or a list of BoardsHistoryEntry that
 * never changes. The callback's source object is NULL. */
void boards_explore_async (GListModel *games,
                           BoardsRules *rules,
                           const BoardsPosition *position,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/* The caller frees the result. It fails only if it was cancelled. */
BoardsExploration *boards_explore_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsExploration, boards_exploration_free)

G_END_DECLS
