/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* A position, with as much of its history as the draw rules need. A plain value. */
typedef struct
{
  ItalianBoard board;
  guint quiet_plies;
  guint n_earlier;
  guint64 earlier[ITALIAN_DRAW_PLIES]; /* Hashes of positions that could recur, the oldest first */
} ItalianGame;

void italian_game_init (ItalianGame *game, const ItalianBoard *board);

void italian_game_init_from_history (ItalianGame *game,
                                     const BoardsPosition *history,
                                     guint n_positions);

void italian_game_play (ItalianGame *game, ItalianMove move);

/* Whether the 80-move rule or a third repetition applies. Having no move comes before both. */
gboolean italian_game_is_drawn (const ItalianGame *game);

G_END_DECLS
