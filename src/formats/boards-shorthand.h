/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"
#include "boards-token.h"

G_BEGIN_DECLS

/* Signs from books and magazines, whose meaning depends on the position and on what follows. */

typedef enum
{
  BOARDS_STAR_END,          /* It ends the game, as in PDN */
  BOARDS_STAR_FORCED,       /* It marks a forced move */
  BOARDS_STAR_MAYBE_FORCED, /* The same, though another game could begin after it */
} BoardsStar;

/* What a result token means in `position`, which is NULL among moves that are passed over. */
BoardsStar boards_shorthand_read_star (BoardsRules *rules,
                                       const BoardsPosition *position,
                                       const BoardsToken *token);

/* Finds the next capture that an "X" stands for, after `n_played` of them led to `position`. */
gboolean boards_shorthand_find_capture (BoardsRules *rules,
                                        const BoardsPosition *position,
                                        const BoardsToken *token,
                                        guint n_played,
                                        BoardsMove *capture);

/* Whether a comment token such as "(2)" is really a bracket and a move number, as in
 * "(2) 21-17 9-13)". `before` is the position before the last move. */
gboolean boards_shorthand_opens_variation (BoardsRules *rules,
                                           const BoardsPosition *before,
                                           const BoardsToken *token);

/* Whether a comment token that begins with a semicolon holds a move that could come next. */
gboolean boards_shorthand_hides_move (BoardsRules *rules,
                                      const BoardsPosition *position,
                                      const BoardsToken *token);

G_END_DECLS
