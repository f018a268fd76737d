/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-exploration.h"

G_BEGIN_DECLS

/* The explorer's findings in words. The caller frees each text. */

/* "22-18: 5 games. White wins: 2. Draw: 3." `position` is the one before the move. */
char *boards_explorer_text_describe_move (BoardsRules *rules,
                                          const BoardsPosition *position,
                                          const BoardsPlayedMove *played);

/* The first few of an array of BoardsPlayedMove with their numbers of games, or NULL if it is
 * empty. */
char *boards_explorer_text_list_moves (BoardsRules *rules,
                                       const BoardsPosition *position,
                                       const GArray *moves);

/* "12 games in the file" */
char *boards_explorer_text_count_games (guint n_games, gboolean in_file);

G_END_DECLS
