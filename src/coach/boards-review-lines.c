/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-review-lines.h"

#include "boards-exchange.h"

/* The end of an engine's line is its least reliable part. */
#define SHORT_LINE_PLIES 8

gboolean
boards_lines_meet (BoardsRules *rules,
                   const BoardsPosition *position,
                   const BoardsLine *a,
                   const BoardsLine *b)
{
  BoardsPosition after_a = *position, after_b = *position;

  for (guint i = 0; i < MIN (a->n_moves, b->n_moves); i++)
    {
      boards_rules_apply (rules, &after_a, &a->moves[i]);
      boards_rules_apply (rules, &after_b, &b->moves[i]);
      if (boards_position_same (&after_a, &after_b))
        return TRUE;
    }

  return FALSE;
}

/* An engine's line may stop before captures that have to follow. */
static void
add_forced_captures (BoardsLine *line, BoardsRules *rules, BoardsPosition position)
{
  BoardsMoveList moves;

  for (guint i = 0; i < line->n_moves; i++)
    {
      boards_rules_apply (rules, &position, &line->moves[i]);
      boards_rules_list_moves (rules, &position, &moves);
      if (i + 1 == line->n_moves && line->n_moves < BOARDS_MAX_LINE && moves.length == 1 &&
          moves.moves[0].n_captured > 0)
        line->moves[line->n_moves++] = moves.moves[0];
    }
}

void
boards_line_shorten (BoardsLine *line, BoardsRules *rules, const BoardsPosition *position)
{
  BoardsOutlook whole;
  guint length;

  add_forced_captures (line, rules, *position);
  whole = boards_line_get_outlook (line, rules, position);
  length = line->n_moves;
  for (line->n_moves = MIN (length, SHORT_LINE_PLIES); line->n_moves < length; line->n_moves++)
    {
      BoardsOutlook part = boards_line_get_outlook (line, rules, position);

      if (!part.is_open && part.gain == whole.gain && part.crowning_move == whole.crowning_move)
        return;
    }
}
