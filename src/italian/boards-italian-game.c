/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-game.h"

void
italian_game_init (ItalianGame *game, const ItalianBoard *board)
{
  *game = (ItalianGame){ .board = *board };
}

void
italian_game_init_from_history (ItalianGame *game, const BoardsPosition *history, guint n_positions)
{
  const BoardsPosition *last = &history[n_positions - 1];
  guint n_earlier = MIN (MIN (last->quiet_plies, n_positions - 1), ITALIAN_DRAW_PLIES);

  game->board = italian_board_from_position (last);
  game->quiet_plies = last->quiet_plies;
  game->n_earlier = n_earlier;

  for (guint i = 0; i < n_earlier; i++)
    {
      ItalianBoard board = italian_board_from_position (last - n_earlier + i);

      game->earlier[i] = italian_board_hash (&board);
    }
}

void
italian_game_play (ItalianGame *game, ItalianMove move)
{
  if (!italian_board_is_reversible (&game->board, move))
    game->quiet_plies = game->n_earlier = 0;
  else if (game->quiet_plies++ < ITALIAN_DRAW_PLIES)
    game->earlier[game->n_earlier++] = italian_board_hash (&game->board);

  game->board = italian_board_play (&game->board, move);
}

gboolean
italian_game_is_drawn (const ItalianGame *game)
{
  guint64 hash = italian_board_hash (&game->board);
  guint n_repeats = 0;

  for (guint i = 0; i < game->n_earlier; i++)
    n_repeats += game->earlier[i] == hash;

  return n_repeats >= 2 || game->quiet_plies >= ITALIAN_DRAW_PLIES;
}
