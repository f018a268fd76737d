/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-exchange.h"

#include <string.h>

static int
get_gain (const BoardsExchange *self, BoardsSide side)
{
  return (int) self->taken[side] - (int) self->taken[boards_side_other (side)];
}

static void
count_captures (BoardsExchange *self,
                BoardsRules *rules,
                const BoardsPosition *position,
                const BoardsMove *move)
{
  BoardsPosition start;

  boards_rules_get_start (rules, &start);
  self->taken[position->turn] += move->n_captured;

  for (guint i = 0; i < move->n_captured; i++)
    if (memchr (start.squares, position->squares[move->captured[i]], sizeof start.squares) == NULL)
      self->promoted[position->turn]++;
}

static gboolean
has_capture (const BoardsMoveList *moves)
{
  for (guint i = 0; i < moves->length; i++)
    if (moves->moves[i].n_captured > 0)
      return TRUE;

  return FALSE;
}

gboolean
boards_exchange_find_gain (BoardsExchange *self,
                           BoardsRules *rules,
                           const BoardsPosition *position,
                           const BoardsLine *line,
                           BoardsSide side)
{
  BoardsExchange so_far = { 0 };
  BoardsPosition now = *position;
  BoardsMove move = line->moves[0];
  gboolean is_won = (side == position->turn ? line->score : -line->score) > BOARDS_SCORE_WIN;
  gboolean settled = FALSE;
  int last_gain = 0;
  BoardsMoveList moves;

  for (guint made = 1;; made++)
    {
      count_captures (&so_far, rules, &now, &move);
      boards_rules_apply (rules, &now, &move);
      boards_rules_list_moves (rules, &now, &moves);

      if (!has_capture (&moves))
        {
          last_gain = get_gain (&so_far, side);

          /* While `side` has the move and nothing to show, it may have more to sacrifice. */
          if (!settled && (now.turn != side || last_gain > 0))
            {
              *self = so_far;
              settled = TRUE;
            }
        }

      if (made < line->n_moves)
        move = line->moves[made];
      else if (moves.length == 1 && has_capture (&moves))
        move = moves.moves[0];
      else
        break;
    }

  /* An engine gives pieces away to reach a won ending of its tables sooner. */
  return settled && get_gain (self, side) > 0 && (is_won || last_gain >= get_gain (self, side));
}
