/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The captures in the forcing moves with which a line begins, counted for one side. */
typedef struct
{
  guint won, lost;
  guint major_won, major_lost; /* How many of those are major pieces */
} BoardsExchange;

/* Whether `side` wins more pieces than it loses, by force, and no fewer major ones. It has to keep
 * the gain to the end of the line, or win the game. A line that stops between captures fails. */
gboolean boards_exchange_find_gain (BoardsExchange *self,
                                    BoardsRules *rules,
                                    const BoardsPosition *position,
                                    const BoardsLine *line,
                                    BoardsSide side);

G_END_DECLS
