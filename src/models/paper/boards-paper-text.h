/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* A game in the words and signs of a magazine. The caller frees each text that is not const. */

/* "7. 22-18!", or "7… 11-15" for the second move of a pair, which has its number only if
 * `numbered` is set. No line can break inside it. */
char *boards_paper_text_format_move (BoardsRules *rules,
                                     const BoardsPosition *before,
                                     const BoardsNode *node,
                                     gboolean numbered);

/* "White wins (1–0)", since a score alone looks like a move. NULL if there is no result. */
char *boards_paper_text_format_result (const BoardsRecord *record);

/* "Ana – Ion", or NULL if neither is known. */
char *boards_paper_text_name_players (const BoardsRecord *record);

/* "Club Cup (3) · Cluj · 2026.03.14", or NULL if none of that is known. */
char *boards_paper_text_describe_occasion (const BoardsRecord *record);

/* "Opening 28 · Comments: Ana", or NULL if neither is known. */
char *boards_paper_text_describe_details (const BoardsRecord *record);

G_END_DECLS
