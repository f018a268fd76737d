/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-search.h"

G_BEGIN_DECLS

/* The root of the search: iterative deepening, the best lines, time, threads and solved endings. */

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
} ItalianSearchResult;

typedef void (*ItalianSearchProgressFunc) (const ItalianSearchResult *result, gpointer user_data);

/* Zero means no limit, one thread and one line. */
typedef struct
{
  guint64 nodes;
  guint depth;
  double seconds;
  gboolean stop_when_stable; /* Whether to stop early if the best move stays the same */
  guint threads;
  guint n_lines;

  ItalianSearchProgressFunc progress;
  gpointer progress_data;
  GCancellable *cancellable;
} ItalianSearchRequest;

/* Gives at least one line if there is a move. With one thread and no limit of time, the same
 * configuration and request give the same result on every computer. */
void italian_think (const ItalianSearchConfig *config,
                    const ItalianGame *game,
                    const ItalianSearchRequest *request,
                    ItalianSearchResult *result);

G_END_DECLS
