/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-best-stars.h"

#include "boards-settings.h"

char *
boards_best_stars_name_robot (BoardsRules *rules, const BoardsLevel *level)
{
  return g_strconcat (boards_rules_get_info (rules)->id, "-", level->id, NULL);
}

guint
boards_best_stars_get (BoardsRules *rules, const BoardsLevel *level)
{
  g_autofree char *name = boards_best_stars_name_robot (rules, level);
  guint stars;

  boards_settings_get_score (BOARDS_BEST_STARS_KEY, name, &stars);
  return stars;
}

gboolean
boards_best_stars_submit (const BoardsMatchData *match)
{
  g_autofree char *name = NULL;

  if (!boards_match_data_counts_for_record (match))
    return FALSE;

  name = boards_best_stars_name_robot (match->setup.rules, match->setup.level);
  return boards_settings_raise_score (BOARDS_BEST_STARS_KEY, name,
                                      boards_match_data_get_total_stars (match));
}
