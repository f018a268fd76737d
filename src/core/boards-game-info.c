/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-info.h"

BoardsSquareSet
boards_game_info_find_pieces (const BoardsGameInfo *info,
                              const BoardsPosition *position,
                              BoardsSide side)
{
  BoardsSquareSet squares = 0;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const BoardsPieceInfo *piece = boards_game_info_get_piece (info, position->squares[square]);

      if (piece != NULL && piece->side == side)
        squares |= boards_square_bit (square);
    }

  return squares;
}

const BoardsLevel *
boards_game_info_find_level (const BoardsGameInfo *info, const char *id)
{
  for (guint i = 0; i < info->n_levels; i++)
    if (g_strcmp0 (info->levels[i].id, id) == 0)
      return &info->levels[i];

  return NULL;
}
