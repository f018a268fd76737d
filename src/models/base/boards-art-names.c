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

char *
boards_art_name_robot (const BoardsLevel *level, BoardsMood mood)
{
  static const char *const moods[BOARDS_N_MOODS] = { "calm", "thinking", "pleased", "glad" };

  g_return_val_if_fail (level != NULL && mood < BOARDS_N_MOODS, NULL);

  return g_strdup_printf ("robots/%s-%s", level->face, moods[mood]);
}
