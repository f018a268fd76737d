/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-search.h"

G_BEGIN_DECLS

/* The root of the search: deepening, the best few lines, time, threads and solved endings. */

typedef struct
{
  ItalianVariation variation; /* Has at least its first move */
  int score;
  BoardsSolution solution;
} ItalianLine;

typedef struct
{
  ItalianLine lines[BOARDS_MAX_LINES]; /* The best first */
  guint n_lines;
  guint depth;
  guint64 nodes;
  double seconds;
} ItalianThought;

typedef void (*ItalianThoughtFunc) (const ItalianThought *thought, gpointer user_data);

/* Zero means no limit, one thread and one line. */
typedef struct
{
  guint64 nodes;
  guint depth;
  double seconds;
  gboolean thrifty; /* Whether to leave time over when the best move keeps being the same */
  guint threads;
  guint n_lines;

  ItalianThoughtFunc progress;
  gpointer progress_data;
  GCancellable *cancellable;
} ItalianPlan;

/* Gives at least one line if there is a move. With one thread and no limit of time, the same mind
 * and plan give the same thought on every computer. */
void italian_think (const ItalianMind *mind,
                    const ItalianGame *game,
                    const ItalianPlan *plan,
                    ItalianThought *thought);

G_END_DECLS
