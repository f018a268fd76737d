/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The methods of BoardsRules that describe moves, refusals and results. */

void boards_queen_knight_explain (BoardsRules *rules,
                                  const BoardsPosition *position,
                                  const BoardsPath *attempt,
                                  BoardsRefusal *refusal);

char *boards_queen_knight_describe_move (BoardsRules *rules,
                                         const BoardsPosition *position,
                                         const BoardsMove *move);

char *boards_queen_knight_describe_ending (BoardsRules *rules,
                                           const BoardsPosition *position,
                                           BoardsOutcome outcome);

char *boards_queen_knight_describe_counter (BoardsRules *rules,
                                            const BoardsPosition *position,
                                            double *fraction);

guint boards_queen_knight_award_stars (BoardsRules *rules,
                                       const BoardsPosition *position,
                                       BoardsSide side,
                                       char **reason);

G_END_DECLS
