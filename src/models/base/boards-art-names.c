/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-art-names.h"

char *
boards_art_name_piece (BoardsRules *rules, BoardsPiece piece)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  return g_strconcat (info->id, "/", boards_game_info_get_piece (info, piece)->art, NULL);
}

char *
boards_art_name_side (BoardsRules *rules, BoardsSide side)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  guint index = 0;

  while (index + 1 < info->n_pieces && info->pieces[index].side != side)
    index++;
  return boards_art_name_piece (rules, index + 1);
}
