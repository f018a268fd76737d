/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The pieces that change hands in the forcing moves with which a line begins. */
typedef struct
{
  guint taken[BOARDS_N_SIDES];    /* By each side */
  guint promoted[BOARDS_N_SIDES]; /* How many of those were of a kind that no game starts with */
} BoardsExchange;

/* Whether `side` comes out of them with more pieces, by force, and keeps its gain for as long as
 * the line goes or wins the game. A line that stops in the middle of the captures proves nothing.
 */
gboolean boards_exchange_find_gain (BoardsExchange *self,
                                    BoardsRules *rules,
                                    const BoardsPosition *position,
                                    const BoardsLine *line,
                                    BoardsSide side);

G_END_DECLS
