/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-evaluation.h"
#include "boards-italian-game.h"
#include "boards-italian-hash.h"
#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* One thread's principal variation search, below the root. */

#define ITALIAN_MAX_DEPTH 64
#define ITALIAN_MAX_PLY 120

/* A win scores one of these, less the plies that lead to it. */
#define ITALIAN_SCORE_GAME_WON 30000
#define ITALIAN_SCORE_TABLE_WON 20000
#define ITALIAN_SCORE_INFINITE 32000

/* The data that a search uses, and the errors that weaken it. */
typedef struct
{
  const ItalianWeights *weights;
  const ItalianTables *tables; /* May be NULL */
  ItalianHash *hash;

  guint max_noise;    /* Evaluations are off by up to this much */
  guint skip_percent; /* The share of positions that are evaluated without a search */
  guint32 seed;       /* Decides which positions those are */
} ItalianSearchConfig;

/* When to stop. All the threads of a search share one. */
typedef struct
{
  guint64 max_nodes;
  gint64 deadline; /* In monotonic time */
  GCancellable *cancellable;

  _Atomic guint64 nodes;
  atomic_bool exhausted;
} ItalianBudget;

typedef struct
{
  guint length;
  ItalianMove moves[BOARDS_MAX_LINE];
} ItalianVariation;

typedef struct _ItalianSearch ItalianSearch;

/* The arguments have to outlive the search. */
ItalianSearch *italian_search_new (const ItalianSearchConfig *config,
                                   const ItalianGame *game,
                                   ItalianBudget *budget);

void italian_search_free (ItalianSearch *self);

/* Scores a move of the root. The score is exact, and `variation` is filled in, only if it is
 * between `alpha` and `beta`. It means nothing if the search has stopped, which it never does at
 * depth 1. */
int italian_search_move (ItalianSearch *self,
                         ItalianMove move,
                         int depth,
                         int alpha,
                         int beta,
                         ItalianVariation *variation);

gboolean italian_search_has_stopped (const ItalianSearch *self);

static inline gboolean
italian_score_is_proven (int score)
{
  return ABS (score) > BOARDS_SCORE_WIN;
}

/* The score of what the tables know about a position `ply` plies from the root. */
static inline int
italian_score_solution (BoardsSolution solution, int ply)
{
  int win = ITALIAN_SCORE_TABLE_WON - ply - (int) solution.distance;

  if (solution.verdict == BOARDS_VERDICT_DRAW)
    return 0;

  return solution.verdict == BOARDS_VERDICT_WIN ? win : -win;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItalianSearch, italian_search_free)

G_END_DECLS
