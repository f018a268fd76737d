/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-choices.h"

#include "boards-settings.h"

#define TWO_PEOPLE "person"
#define BLACK "black"
#define RANDOM_OPENING "random"

static gboolean
choice_is (const char *key, const BoardsGameInfo *info, const char *value)
{
  g_autofree char *choice = boards_settings_dup_choice (key, info->id);

  return g_strcmp0 (choice, value) == 0;
}

void
boards_choices_read_robot (BoardsRules *rules, BoardsSetup *setup)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *opponent = boards_settings_dup_choice ("opponents", info->id);
  const BoardsLevel *level = boards_game_info_find_level (info, opponent);

  boards_setup_init (setup, rules);
  if (level != NULL)
    setup->level = level;
}

void
boards_choices_read_setup (BoardsRules *rules, BoardsSetup *setup)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *clock = boards_settings_dup_choice ("clocks", info->id);

  boards_choices_read_robot (rules, setup);

  if (choice_is ("opponents", info, TWO_PEOPLE))
    setup->level = NULL;
  else if (info->n_rounds == 1 && choice_is ("sides", info, BLACK))
    setup->side = BOARDS_BLACK;

  if (info->competitive)
    setup->time_control = boards_time_control_parse (clock);
  setup->random_opening = info->openings != NULL && choice_is ("openings", info, RANDOM_OPENING);
}

void
boards_choices_write_setup (const BoardsSetup *setup)
{
  const char *game = boards_rules_get_info (setup->rules)->id;
  g_autofree char *clock = boards_time_control_format (setup->time_control);

  boards_settings_set_choice ("opponents", game,
                              setup->level != NULL ? setup->level->id : TWO_PEOPLE);
  boards_settings_set_choice ("sides", game, setup->side == BOARDS_BLACK ? BLACK : "white");
  boards_settings_set_choice ("clocks", game, clock);
  boards_settings_set_choice ("openings", game, setup->random_opening ? RANDOM_OPENING : "usual");
}
