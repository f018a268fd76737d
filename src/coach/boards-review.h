/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-appraisal.h"
#include "boards-record.h"

G_BEGIN_DECLS

typedef enum
{
  BOARDS_SEVERITY_SLIGHT, /* It is named only as a step of the decline that lost the game. */
  BOARDS_SEVERITY_MISTAKE,
  BOARDS_SEVERITY_GRAVE, /* It changed the result, or cost about a piece. */
} BoardsSeverity;

typedef struct
{
  guint ply; /* How many moves came before it */
  BoardsSeverity severity;
  BoardsLine played; /* The move, and the line that punishes it */
  BoardsLine better;
} BoardsMistake;

typedef enum
{
  BOARDS_LOSS_NONE, /* Nobody lost, or a solved game ended as it had to. */
  BOARDS_LOSS_BY_MISTAKE,
  BOARDS_LOSS_BY_SLIDE, /* By slight mistakes alone */
  BOARDS_LOSS_FROM_THE_START,
  BOARDS_LOSS_OFF_THE_BOARD, /* The loser is not behind in the last position. */
} BoardsLossKind;

/* Where a game was lost. The plies are set for a mistake and a slide. */
typedef struct
{
  BoardsLossKind kind;
  guint ply;       /* The move that cost most */
  guint first_ply; /* The first and the last mistake of the decline */
  guint last_ply;
} BoardsLoss;

/* The evaluations and mistakes of the main line of a game. */
typedef struct
{
  BoardsRules *rules;
  GArray *positions; /* Of BoardsPosition: one more than the moves */
  GArray *balances;  /* Of double, for each position: from -1, Black has won, to 1, White has */
  GArray *mistakes;  /* Of BoardsMistake, in order. A Robot's and a given opening's are left out. */
  BoardsLoss loss;
  gboolean is_deep;
  BoardsNotation notation; /* Of the moves in its texts: for display, unless the owner changes it */
} BoardsReview;

/* Enough to see the combinations of club play, in a few seconds a game. */
#define BOARDS_REVIEW_NODES 150000
#define BOARDS_DEEP_REVIEW_NODES (10 * (guint64) BOARDS_REVIEW_NODES)

/* The positions of the main line, with no balances and no mistakes. */
BoardsReview *boards_review_new_empty (const BoardsRecord *record);

/* Works back from the last move, with `nodes` for each position, and blocks meanwhile. `progress`
 * may be NULL. Returns NULL if it is cancelled. */
BoardsReview *boards_review_new (const BoardsRecord *record,
                                 guint64 nodes,
                                 BoardsProgressFunc progress,
                                 gpointer progress_data,
                                 GCancellable *cancellable);

/* The same in a thread, on its own copy of the record. `progress` is called with `user_data` in the
 * caller's main context, never after `callback` and never once cancelled. */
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

/* The mistake that lost the game, or NULL. A Robot's and a given opening's are left out. */
const BoardsMistake *boards_review_get_losing_move (const BoardsReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsReview, boards_review_free)

G_END_DECLS
