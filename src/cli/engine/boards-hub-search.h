/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"

G_BEGIN_DECLS

/* One `go` of the Hub protocol, which thinks in its own thread and writes `info` lines. */
typedef struct _BoardsHubSearch BoardsHubSearch;

/* `history` is an array of BoardsPosition that nobody changes any more, and its last has a move.
 * With `defer_done` it writes no `done` line until it is stopped. */
BoardsHubSearch *boards_hub_search_start (BoardsEngine *engine,
                                          GArray *history,
                                          const BoardsLimits *limits,
                                          gboolean defer_done);

/* Whether it will go on, or defer its `done` line, until it is stopped. */
gboolean boards_hub_search_is_endless (BoardsHubSearch *self);

/* Gives it up to `seconds` to end by itself, stops it, writes `done`, and frees it. */
void boards_hub_search_finish (BoardsHubSearch *self, double seconds);

/* Stops a search whose `done` is deferred, without that line, and starts a normal one there. */
BoardsHubSearch *boards_hub_search_restart (BoardsHubSearch *self, const BoardsLimits *limits);

G_END_DECLS
