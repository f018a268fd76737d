/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-appraisal.h"
#include "boards-record.h"

G_BEGIN_DECLS

typedef struct
{
  guint ply;      /* How many moves came before it */
  gboolean grave; /* Whether it changed the result, or cost about a piece */
  BoardsLine played;
  BoardsLine better;
} BoardsMistake;

/* The evaluations and mistakes of the main line of a game. */
typedef struct
{
  BoardsRules *rules;
  GArray *positions; /* Of BoardsPosition: one more than the moves */
  GArray *balances;  /* Of double, for each position: from -1, Black has won, to 1, White has */
  GArray *mistakes;  /* Of BoardsMistake, in order. A Robot's and a given opening's are left out. */
} BoardsReview;

/* Enough to see the combinations of club play, in a few seconds a game. */
#define BOARDS_REVIEW_NODES 150000

/* Works in a thread, on its own copy of the record, with `nodes` for each position. `progress` is
 * called with `user_data` in the caller's main context, never after `callback` and never once
 * cancelled. */
void boards_review_new_async (const BoardsRecord *record,
                              guint64 nodes,
                              BoardsProgressFunc progress,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/* Fails only when cancelled. */
BoardsReview *boards_review_new_finish (GAsyncResult *result, GError **error);

void boards_review_free (BoardsReview *self);

const BoardsPosition *boards_review_get_position (const BoardsReview *self, guint ply);

/* The nearest mistake at `ply` or beyond it, forwards or backwards, or NULL. */
const BoardsMistake *
boards_review_find_mistake (const BoardsReview *self, int ply, gboolean forwards);

/* Gives “?” or “??” to each mistake in the reviewed record that has no mark of its own. */
void boards_review_mark (const BoardsReview *self, BoardsRecord *record);

/* Who stood better from which move on, in translated sentences for the caller to free. */
char *boards_review_describe_course (const BoardsReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsReview, boards_review_free)

G_END_DECLS
