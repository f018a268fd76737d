/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"
#include "boards-token.h"

G_BEGIN_DECLS

/* Tells from the later moves of a game which capture a short notation means. One is used for a
 * whole game, and keeps its work in proportion to the game's size. */
typedef struct
{
  BoardsRules *rules;
  const char *game_start;
  const char *furthest; /* The end of what has been looked at */
  gsize n_scanned;      /* Bytes, counted each time that they are looked at */
} BoardsLookahead;

/* Keeps those of `moves` after which most of the line can be played. `token` is the move that they
 * fit, inside `depth` variations. */
void boards_lookahead_narrow (BoardsLookahead *self,
                              const BoardsToken *token,
                              guint depth,
                              const BoardsPosition *position,
                              BoardsMoveList *moves);

G_END_DECLS
