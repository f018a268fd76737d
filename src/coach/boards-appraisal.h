/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* Evaluates positions and moves with an engine. It blocks, so it belongs in a worker thread. */
typedef struct
{
  BoardsRules *rules;
  BoardsEngine *engine;
  guint64 nodes; /* For each search. Unlike time, they give the same answer on any computer. */
  GCancellable *cancellable;

  /* An engine takes any return to an earlier position for a draw, though the other side may then
   * play better than it did. With this it sees no earlier positions. */
  gboolean hides_history;
} BoardsAppraiser;

/* The best line from the last of `history`. It has no moves if the game is over there. */
BoardsLine boards_appraise_position (const BoardsAppraiser *self,
                                     const BoardsPosition *history,
                                     guint n_positions);

/* The line that begins with `move`. Its distance counts from the position after that move. */
BoardsLine boards_appraise_move (const BoardsAppraiser *self,
                                 const BoardsPosition *history,
                                 guint n_positions,
                                 const BoardsMove *move);

/* The best line that does not begin with `move`. It has no moves if there is no other. */
BoardsLine boards_appraise_other_move (const BoardsAppraiser *self,
                                       const BoardsPosition *history,
                                       guint n_positions,
                                       const BoardsMove *move);

/* The line of `move` and then `rest`, as the side that makes `move` sees it. */
BoardsLine boards_line_prepend (const BoardsLine *rest, const BoardsMove *move);

/* What is proven for the side that begins a line, by a table or by a search. */
BoardsVerdict boards_line_get_verdict (const BoardsLine *line);

/* How well the side that begins a line stands, from -1, lost, to 1, won. */
double boards_line_get_standing (const BoardsLine *line, BoardsRules *rules);

/* The same for White, given who begins the line. */
double boards_line_get_balance (const BoardsLine *line, BoardsRules *rules, BoardsSide turn);

/* Whether `a` is proven to end worse than `b`: with a worse result, a slower win or a quicker loss.
 * For two appraisals of moves in a solved game. */
gboolean boards_line_ends_worse (const BoardsLine *a, const BoardsLine *b);

/* A balance nearer to 0 than this is even. It lies where a score turns from 0.3 to 0.4 when it is
 * rounded, so one number always comes with the same words. */
#define BOARDS_EVEN_BALANCE 0.17

G_END_DECLS
