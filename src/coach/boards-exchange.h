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

/* Where a whole line leads, for the side that begins it, forced or not. Captures count as far as
 * the last position in which none is open. */
typedef struct
{
  int gain;            /* The pieces that it wins, less those that it loses */
  guint gain_move;     /* The number of the move by which that is so */
  gboolean is_open;    /* Whether the line ends with a capture to make */
  guint crowning_move; /* The number of the move on which the other side first promotes, or 0 */
} BoardsOutlook;

BoardsOutlook boards_line_get_outlook (const BoardsLine *line,
                                       BoardsRules *rules,
                                       const BoardsPosition *position);

gboolean
boards_move_promotes (const BoardsMove *move, BoardsRules *rules, const BoardsPosition *position);

G_END_DECLS
