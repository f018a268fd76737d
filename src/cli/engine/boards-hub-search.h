/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"

G_BEGIN_DECLS

/* One `go` of the Hub protocol, which thinks in its own thread and writes `info` lines. */
typedef struct _BoardsHubSearch BoardsHubSearch;

/* `history` is an array of BoardsPosition that nobody changes any more, and its last has a move.
 * A search that is `held` writes no `done` line until it is stopped. */
BoardsHubSearch *boards_hub_search_start (BoardsEngine *engine,
                                          GArray *history,
                                          const BoardsLimits *limits,
                                          gboolean held);

/* Whether it will go on, or keep its answer back, until it is stopped. */
gboolean boards_hub_search_is_endless (BoardsHubSearch *self);

/* Gives it up to `seconds` to end by itself, stops it, sees that `done` is written, and frees it.
 */
void boards_hub_search_finish (BoardsHubSearch *self, double seconds);

/* Stops a held search without a `done` line, and starts one on its position that is not held. */
BoardsHubSearch *boards_hub_search_restart (BoardsHubSearch *self, const BoardsLimits *limits);

G_END_DECLS
