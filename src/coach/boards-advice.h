/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* Sentences about a line from `position`. They claim only what the line shows. Every text
 * is translated, and the caller frees it. */

/* What is good about its first move, or NULL if there is nothing sure to say. */
char *
boards_advice_praise (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line);

/* What its first move loses and the reply to it, or NULL. It names no better move. */
char *
boards_advice_warn (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line);

/* Why the first move of `played` is worse than that of `better`. */
char *boards_advice_compare (BoardsRules *rules,
                             const BoardsPosition *position,
                             const BoardsLine *played,
                             const BoardsLine *better,
                             BoardsNotation notation);

/* What that does to the score, or NULL if either result is proven. */
char *boards_advice_compare_scores (const BoardsPosition *position,
                                    const BoardsLine *played,
                                    const BoardsLine *better);

/* Who stands better after its first move, or who wins and how soon. */
char *
boards_advice_assess (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line);

/* The same with the score, if the result is not proven: "+0.4 · White is ahead." The score is
 * White's, as in printed analysis. */
char *boards_advice_format_score (BoardsRules *rules,
                                  const BoardsPosition *position,
                                  const BoardsLine *line);

/* Who stands better, by a balance from boards_line_get_balance(). */
char *boards_advice_describe_balance (BoardsRules *rules, double balance);

/* Its moves from `first` on, at most `limit` of them, with spaces between. */
char *boards_advice_list_moves (BoardsRules *rules,
                                const BoardsPosition *position,
                                const BoardsLine *line,
                                guint first,
                                guint limit);

G_END_DECLS
