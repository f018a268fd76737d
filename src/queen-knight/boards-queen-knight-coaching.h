/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The methods of BoardsRules that put the full solution into words. */

char *boards_queen_knight_describe_solution (BoardsRules *rules,
                                             const BoardsPosition *position,
                                             const BoardsMove *move);

char *boards_queen_knight_compare_moves (BoardsRules *rules,
                                         const BoardsPosition *position,
                                         const BoardsMove *played,
                                         const BoardsMove *better);

char *boards_queen_knight_describe_escapes (BoardsRules *rules,
                                            const BoardsPosition *position,
                                            BoardsSquareSet *squares);

char *boards_queen_knight_describe_task (BoardsRules *rules, guint n_moves);

G_END_DECLS
