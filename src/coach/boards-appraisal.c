/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-appraisal.h"

#include <math.h>
#include <string.h>

/* The score at which a side stands three quarters of the way to a win */
#define DECISIVE_SCORE 200.0

/* In a solved game, a win counts for less the further away it is. */
#define STANDING_PER_MOVE 0.15
#define MIN_WIN_STANDING 0.25

static BoardsLine
appraise_ending (BoardsResult result, BoardsSide turn)
{
  if (result == BOARDS_RESULT_DRAW)
    return (BoardsLine){ .solution.verdict = BOARDS_VERDICT_DRAW };

  if (result == boards_result_win_for (turn))
    return (BoardsLine){ .score = BOARDS_SCORE_GAME_OVER, .solution.verdict = BOARDS_VERDICT_WIN };

  return (BoardsLine){ .score = -BOARDS_SCORE_GAME_OVER, .solution.verdict = BOARDS_VERDICT_LOSS };
}

static void
think (const BoardsAppraiser *self,
       const BoardsPosition *history,
       guint n_positions,
       guint n_lines,
       BoardsAnalysis *analysis)
{
  const BoardsLimits limits = { .nodes = self->nodes, .threads = 1, .n_lines = n_lines };
  guint first = self->hides_history ? n_positions - 1 : 0;

  boards_engine_think (self->engine, history + first, n_positions - first, &limits, NULL, NULL,
                       self->cancellable, analysis);
}

BoardsLine
boards_appraise_position (const BoardsAppraiser *self,
                          const BoardsPosition *history,
                          guint n_positions)
{
  const BoardsPosition *position = &history[n_positions - 1];
  BoardsResult result = boards_rules_get_outcome (self->rules, history, n_positions).result;
  BoardsAnalysis analysis;
  BoardsMoveList moves;

  if (result != BOARDS_RESULT_NONE)
    return appraise_ending (result, position->turn);

  /* An engine need not think about a move that it has to make, and so may not know its score. */
  boards_rules_list_moves (self->rules, position, &moves);
  if (moves.length == 1 && !boards_rules_is_solved (self->rules))
    return boards_appraise_move (self, history, n_positions, &moves.moves[0]);

  think (self, history, n_positions, 1, &analysis);
  return analysis.lines[0];
}

BoardsLine
boards_appraise_other_move (const BoardsAppraiser *self,
                            const BoardsPosition *history,
                            guint n_positions,
                            const BoardsMove *move)
{
  BoardsAnalysis analysis;

  think (self, history, n_positions, 2, &analysis);
  for (guint i = 0; i < analysis.n_lines; i++)
    if (!boards_move_equal (&analysis.lines[i].moves[0], move))
      return analysis.lines[i];

  return (BoardsLine){ 0 };
}

BoardsLine
boards_appraise_move (const BoardsAppraiser *self,
                      const BoardsPosition *history,
                      guint n_positions,
                      const BoardsMove *move)
{
  g_autofree BoardsPosition *longer = g_new (BoardsPosition, n_positions + 1);
  BoardsLine line;

  memcpy (longer, history, n_positions * sizeof *history);
  longer[n_positions] = history[n_positions - 1];
  boards_rules_apply (self->rules, &longer[n_positions], move);
  line = boards_appraise_position (self, longer, n_positions + 1);
  return boards_line_prepend (&line, move);
}

BoardsLine
boards_line_prepend (const BoardsLine *rest, const BoardsMove *move)
{
  BoardsLine line = *rest;

  line.n_moves = MIN (line.n_moves + 1, BOARDS_MAX_LINE);
  memmove (line.moves + 1, line.moves, (line.n_moves - 1) * sizeof *move);
  line.moves[0] = *move;

  line.score = -line.score;
  if (line.solution.verdict == BOARDS_VERDICT_WIN)
    line.solution.verdict = BOARDS_VERDICT_LOSS;
  else if (line.solution.verdict == BOARDS_VERDICT_LOSS)
    line.solution.verdict = BOARDS_VERDICT_WIN;

  /* A proven result is one ply further away. */
  if (ABS (line.score) > BOARDS_SCORE_WIN)
    line.score += line.score > 0 ? -1 : 1;

  return line;
}

BoardsVerdict
boards_line_get_verdict (const BoardsLine *line)
{
  if (line->solution.verdict != BOARDS_VERDICT_UNKNOWN || ABS (line->score) <= BOARDS_SCORE_WIN)
    return line->solution.verdict;

  return line->score > 0 ? BOARDS_VERDICT_WIN : BOARDS_VERDICT_LOSS;
}

double
boards_line_get_standing (const BoardsLine *line, BoardsRules *rules)
{
  double win = 1;

  if (boards_rules_is_solved (rules))
    win = MAX (1 - STANDING_PER_MOVE * line->solution.distance, MIN_WIN_STANDING);

  switch (line->solution.verdict)
    {
    case BOARDS_VERDICT_WIN:
      return win;
    case BOARDS_VERDICT_LOSS:
      return -win;
    case BOARDS_VERDICT_DRAW:
      return 0;
    default:
      return tanh (line->score / DECISIVE_SCORE);
    }
}

double
boards_line_get_balance (const BoardsLine *line, BoardsRules *rules, BoardsSide turn)
{
  double standing = boards_line_get_standing (line, rules);

  return turn == BOARDS_WHITE ? standing : -standing;
}

gboolean
boards_line_ends_worse (const BoardsLine *a, const BoardsLine *b)
{
  G_STATIC_ASSERT (BOARDS_VERDICT_WIN < BOARDS_VERDICT_DRAW &&
                   BOARDS_VERDICT_DRAW < BOARDS_VERDICT_LOSS);

  if (a->solution.verdict != b->solution.verdict)
    return a->solution.verdict > b->solution.verdict;

  if (a->solution.verdict == BOARDS_VERDICT_WIN)
    return a->solution.distance > b->solution.distance;

  return a->solution.verdict == BOARDS_VERDICT_LOSS && a->solution.distance < b->solution.distance;
}
