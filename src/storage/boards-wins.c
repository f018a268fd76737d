/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-wins.h"

#include "boards-best-stars.h"
#include "boards-settings.h"

static gboolean
counts (const BoardsMatchData *match)
{
  return boards_match_data_beats_robot (match) && boards_match_data_is_unaided (match);
}

static void
raise_to (const BoardsSetup *setup, guint wins)
{
  g_autofree char *name = boards_best_stars_name_robot (setup->rules, setup->level);

  boards_settings_raise_score (BOARDS_WINS_KEY, name, wins);
}

guint
boards_wins_get (BoardsRules *rules, const BoardsLevel *level)
{
  g_autofree char *name = NULL;
  guint wins;

  g_return_val_if_fail (BOARDS_IS_RULES (rules) && level != NULL, 0);

  name = boards_best_stars_name_robot (rules, level);
  boards_settings_get_score (BOARDS_WINS_KEY, name, &wins);
  return wins;
}

gboolean
boards_wins_add (const BoardsMatchData *match)
{
  g_return_val_if_fail (match != NULL, FALSE);

  if (!counts (match))
    return FALSE;

  raise_to (&match->setup, boards_wins_get (match->setup.rules, match->setup.level) + 1);
  return TRUE;
}

void
boards_wins_recover (const BoardsMatchData *match)
{
  g_return_if_fail (match != NULL);

  if (counts (match))
    raise_to (&match->setup, 1);
}
