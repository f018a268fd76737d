/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_ANALYST_LINES 3

#define BOARDS_TYPE_ANALYST (boards_analyst_get_type ())
G_DECLARE_FINAL_TYPE (BoardsAnalyst, boards_analyst, BOARDS, ANALYST, GObject)

/* Analyses one position at a time in a worker thread, until the result is proven or two minutes
 * have passed.
 *
 *   void "updated" ()  The analysis has improved, or the search has ended by itself. It comes at
 *                      most a few times a second. */

BoardsAnalyst *boards_analyst_new (BoardsRules *rules);

/* Starts on the last position of `history`, which it copies, and drops the analysis so far. */
void boards_analyst_start (BoardsAnalyst *self, const BoardsPosition *history, guint n_positions);

gboolean boards_analyst_is_thinking (BoardsAnalyst *self);

/* It has no lines until the first "updated". */
const BoardsAnalysis *boards_analyst_get_analysis (BoardsAnalyst *self);

G_END_DECLS
