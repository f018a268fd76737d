/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* An engine's tables may tell who wins, but not when the game ends. For each line that they have
 * solved, this searches for the quickest win against the longest defence. Where it finds that soon
 * enough, it replaces the line's later moves and its score, and sorts the lines again. It blocks.
 */
void boards_find_win_lengths (BoardsAnalysis *analysis,
                              BoardsRules *rules,
                              BoardsEngine *engine,
                              const BoardsPosition *position,
                              GCancellable *cancellable);

G_END_DECLS
