/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-exchange.h"

static int
get_gain (const BoardsExchange *self)
{
  return (int) self->won - (int) self->lost;
}

static void
count_captures (BoardsExchange *self,
                const BoardsGameInfo *info,
                const BoardsPosition *position,
                const BoardsMove *move,
                BoardsSide side)
{
  guint *pieces = position->turn == side ? &self->won : &self->lost;
  guint *major = position->turn == side ? &self->major_won : &self->major_lost;

  *pieces += move->n_captured;
  for (guint i = 0; i < move->n_captured; i++)
    *major += boards_game_info_get_piece (info, position->squares[move->captured[i]])->major;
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
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  BoardsExchange so_far = { 0 };
  BoardsPosition now = *position;
  BoardsMove move = line->moves[0];
  gboolean is_won = (side == position->turn ? line->score : -line->score) > BOARDS_SCORE_WIN;
  gboolean settled = FALSE;
  int last_gain = 0;
  BoardsMoveList moves;

  for (guint made = 1;; made++)
    {
      count_captures (&so_far, info, &now, &move, side);
      boards_rules_apply (rules, &now, &move);
      boards_rules_list_moves (rules, &now, &moves);

      /* A sacrifice forces nothing if the opponent is free to decline it. */
      if (!has_capture (&moves) ||
          (!info->compulsory_captures && now.turn != side && get_gain (&so_far) <= 0))
        {
          last_gain = get_gain (&so_far);

          /* While `side` is to move and has gained nothing, it may have more to sacrifice. */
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
  return settled && get_gain (self) > 0 && self->major_won >= self->major_lost &&
         (is_won || last_gain >= get_gain (self));
}

gboolean
boards_move_promotes (const BoardsMove *move, BoardsRules *rules, const BoardsPosition *position)
{
  BoardsPosition next = *position;

  boards_rules_apply (rules, &next, move);
  return next.squares[boards_path_last (&move->path)] !=
         position->squares[boards_path_first (&move->path)];
}

BoardsOutlook
boards_line_get_outlook (const BoardsLine *line, BoardsRules *rules, const BoardsPosition *position)
{
  BoardsOutlook outlook = { 0 };
  BoardsExchange so_far = { 0 };
  BoardsPosition now = *position;
  BoardsMoveList moves;

  for (const BoardsMove *move = line->moves; move < line->moves + line->n_moves; move++)
    {
      guint number = now.move_number;

      if (outlook.crowning_move == 0 && now.turn != position->turn &&
          boards_move_promotes (move, rules, &now))
        outlook.crowning_move = number;

      count_captures (&so_far, boards_rules_get_info (rules), &now, move, position->turn);
      boards_rules_apply (rules, &now, move);
      boards_rules_list_moves (rules, &now, &moves);
      outlook.is_open = has_capture (&moves);
      if (!outlook.is_open && get_gain (&so_far) != outlook.gain)
        {
          outlook.gain = get_gain (&so_far);
          outlook.gain_move = number;
        }
    }

  return outlook;
}
