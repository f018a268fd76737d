/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* Descriptions of moves and results. These are the methods of BoardsRules with the same names. */

char *
italian_describe_move (BoardsRules *rules, const BoardsPosition *position, const BoardsMove *move);

char *italian_describe_gain (BoardsRules *rules, guint won, guint lost);
char *italian_describe_win (BoardsRules *rules, BoardsSide winner, guint n_moves);
char *
italian_describe_distance (BoardsRules *rules, const BoardsPosition *position, guint distance);
char *
italian_describe_ending (BoardsRules *rules, const BoardsPosition *position, BoardsOutcome outcome);

char *
italian_describe_counter (BoardsRules *rules, const BoardsPosition *position, double *fraction);

G_END_DECLS
