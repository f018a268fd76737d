/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-stars.h"

#include "boards-attempt.h"
#include "boards-settings.h"

static char *
name_entry (BoardsRules *rules, guint index)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  return g_strjoin ("-", info->id, info->puzzles[index].id, NULL);
}

static guint
look_up (GVariantDict *entries, BoardsRules *rules, guint index)
{
  g_autofree char *name = name_entry (rules, index);
  guint stars = 0;

  g_variant_dict_lookup (entries, name, "u", &stars);
  return MIN (stars, BOARDS_PUZZLE_STARS);
}

/* Read once, since the home page adds up hundreds of puzzles at every start. */
static GVariantDict *
read_entries (void)
{
  g_autoptr (GVariant) stored =
      g_settings_get_value (boards_settings_get_player (), BOARDS_PUZZLE_STARS_KEY);
  GVariantDict *entries = g_variant_dict_new (NULL);
  GVariantIter iter;
  const char *name;
  guint stars;

  g_variant_iter_init (&iter, stored);
  while (g_variant_iter_next (&iter, "{&su}", &name, &stars))
    g_variant_dict_insert (entries, name, "u", stars);

  return entries;
}

guint
boards_puzzle_stars_get (BoardsRules *rules, guint index)
{
  g_autofree char *name = name_entry (rules, index);
  guint stars;

  return boards_settings_get_score (BOARDS_PUZZLE_STARS_KEY, name, &stars)
             ? MIN (stars, BOARDS_PUZZLE_STARS)
             : 0;
}

void
boards_puzzle_stars_submit (BoardsRules *rules, guint index, guint stars)
{
  g_autofree char *name = name_entry (rules, index);

  boards_settings_raise_score (BOARDS_PUZZLE_STARS_KEY, name, stars);
}

BoardsPuzzleTally
boards_puzzle_stars_add_up (BoardsRules *rules, guint grade)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autoptr (GVariantDict) entries = read_entries ();
  BoardsPuzzleTally tally = { 0 };

  for (guint i = 0; i < info->n_puzzles; i++)
    if (grade == BOARDS_EVERY_GRADE || info->puzzles[i].grade == grade)
      {
        tally.stars += look_up (entries, rules, i);
        tally.possible += BOARDS_PUZZLE_STARS;
      }

  return tally;
}
