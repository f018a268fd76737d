/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-choices.h"

#include "boards-registry.h"
#include "boards-settings.h"

#define TWO_PEOPLE "person"
#define PARTNER "second-player"
#define GUEST "guest"
#define BLACK "black"

/* Entries that stand beside those of the games */
#define ONLINE "online"
#define FROM_POSITION "position"

static gboolean
choice_is (const char *key, const BoardsGameInfo *info, const char *value)
{
  g_autofree char *choice = boards_settings_dup_choice (key, info->id);

  return g_strcmp0 (choice, value) == 0;
}

static void
read_robot (BoardsRules *rules, guint unchosen_level, BoardsSetup *setup)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *opponent = boards_settings_dup_choice ("opponents", info->id);
  const BoardsLevel *level = boards_game_info_find_level (info, opponent);

  boards_setup_init (setup, rules);
  setup->level = level != NULL ? level : &info->levels[unchosen_level];
}

void
boards_choices_read_robot (BoardsRules *rules, BoardsSetup *setup)
{
  read_robot (rules, boards_rules_get_info (rules)->default_level, setup);
}

void
boards_choices_read_setup (BoardsRules *rules, BoardsSetup *setup)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  g_autofree char *clock = boards_settings_dup_choice ("clocks", info->id);
  g_autofree char *opening = boards_settings_dup_choice ("openings", info->id);

  read_robot (rules, 0, setup);

  if (choice_is ("opponents", info, TWO_PEOPLE))
    setup->level = NULL;
  else if (info->n_rounds == 1 && choice_is ("sides", info, BLACK))
    setup->side = BOARDS_BLACK;

  if (info->competitive)
    setup->time_control = boards_time_control_parse (clock);
  boards_opening_choice_parse (&setup->opening, rules, opening);
}

void
boards_choices_write_setup (const BoardsSetup *setup)
{
  const char *game = boards_rules_get_info (setup->rules)->id;
  g_autofree char *clock = boards_time_control_format (setup->time_control);
  g_autofree char *opening = boards_opening_choice_format (setup->opening);

  boards_settings_set_choice ("opponents", game,
                              setup->level != NULL ? setup->level->id : TWO_PEOPLE);
  boards_settings_set_choice ("sides", game, setup->side == BOARDS_BLACK ? BLACK : "white");
  boards_settings_set_choice ("clocks", game, clock);
  boards_settings_set_choice ("openings", game, opening);
}

void
boards_choices_read_online (BoardsRules *rules, BoardsSetup *setup)
{
  g_autofree char *game = g_settings_get_string (boards_settings_get_player (), "online-game");
  g_autofree char *clock = g_settings_get_string (boards_settings_get_player (), "online-clock");
  g_autofree char *opening = boards_settings_dup_choice ("openings", ONLINE);

  if (rules == NULL)
    rules = boards_registry_find_game (game, NULL);

  boards_setup_init (setup, rules != NULL ? rules : boards_registry_get_game (0));
  setup->level = NULL;
  if (boards_rules_get_info (setup->rules)->competitive)
    setup->time_control = boards_time_control_parse (clock);
  boards_opening_choice_parse (&setup->opening, setup->rules, opening);
}

/* A game without clocks or openings leaves those of another game as they are. */
void
boards_choices_write_online (const BoardsSetup *setup)
{
  const BoardsGameInfo *info = boards_rules_get_info (setup->rules);
  g_autofree char *clock = boards_time_control_format (setup->time_control);
  g_autofree char *opening = boards_opening_choice_format (setup->opening);

  g_settings_set_string (boards_settings_get_player (), "online-game", info->id);
  if (info->competitive)
    g_settings_set_string (boards_settings_get_player (), "online-clock", clock);
  if (info->openings != NULL)
    boards_settings_set_choice ("openings", ONLINE, opening);
}

void
boards_choices_read_position_clock (BoardsSetup *setup)
{
  g_autofree char *clock = boards_settings_dup_choice ("clocks", FROM_POSITION);

  if (boards_rules_get_info (setup->rules)->competitive)
    setup->time_control = boards_time_control_parse (clock);
}

void
boards_choices_write_position_clock (const BoardsSetup *setup)
{
  g_autofree char *clock = boards_time_control_format (setup->time_control);

  if (boards_rules_get_info (setup->rules)->competitive)
    boards_settings_set_choice ("clocks", FROM_POSITION, clock);
}

gboolean
boards_choices_read_partner (BoardsProfiles *profiles, BoardsProfile *partner)
{
  g_autofree char *id = boards_settings_dup_choice ("opponents", PARTNER);
  g_autoptr (GArray) players = boards_profiles_list (profiles);
  const BoardsProfile current = boards_profiles_get_current (profiles);

  for (guint i = 0; i < players->len; i++)
    {
      *partner = g_array_index (players, BoardsProfile, i);
      if (g_strcmp0 (partner->id, id) == 0 && !g_str_equal (partner->id, current.id))
        return TRUE;
    }

  return FALSE;
}

void
boards_choices_write_partner (const BoardsProfile *partner)
{
  boards_settings_set_choice ("opponents", PARTNER, partner != NULL ? partner->id : GUEST);
}

void
boards_choices_name_people (BoardsProfiles *profiles, BoardsSetup *setup)
{
  const BoardsProfile current = boards_profiles_get_current (profiles);
  BoardsProfile partner;
  gboolean has_partner = boards_choices_read_partner (profiles, &partner);

  g_utf8_strncpy (setup->names[BOARDS_FIRST_SEAT],
                  has_partner ? boards_profile_get_name (&current) : current.name,
                  BOARDS_MAX_NAME_LENGTH);
  g_utf8_strncpy (setup->names[BOARDS_SECOND_SEAT],
                  has_partner ? boards_profile_get_name (&partner) : "", BOARDS_MAX_NAME_LENGTH);
}
