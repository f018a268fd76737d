/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-game-info.h"

const BoardsLevel *
boards_game_info_find_level (const BoardsGameInfo *info, const char *id)
{
  for (guint i = 0; i < info->n_levels; i++)
    if (g_strcmp0 (info->levels[i].id, id) == 0)
      return &info->levels[i];

  return NULL;
}
