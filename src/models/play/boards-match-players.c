/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-players.h"

#include <glib/gi18n.h>

#include "boards-art-names.h"
#include "boards-wording.h"

gboolean
boards_match_went_well (const BoardsMatchData *match)
{
  guint round = boards_match_data_get_round (match);
  guint stars = boards_match_data_get_stars (match, round, NULL);
  BoardsSeat winner;

  /* Where the Robot cannot be beaten, the most stars are the victory. */
  return (boards_match_data_get_winner (match, round, &winner) && winner == BOARDS_FIRST_SEAT) ||
         (stars > 0 && stars == boards_rules_get_info (match->setup.rules)->max_stars);
}

static BoardsMood
get_mood (const BoardsMatchData *match)
{
  BoardsSide turn = boards_game_get_final_position (boards_match_data_get_game (match))->turn;
  BoardsSeat mover =
      boards_setup_get_seat (&match->setup, turn, boards_match_data_get_round (match));

  if (boards_match_data_get_state (match) != BOARDS_MATCH_PLAYING)
    return boards_match_went_well (match) ? BOARDS_MOOD_GLAD : BOARDS_MOOD_PLEASED;
  return mover == BOARDS_SECOND_SEAT ? BOARDS_MOOD_THINKING : BOARDS_MOOD_CALM;
}

/* Returns FALSE if the seat is not that of one of this computer's players. */
static gboolean
find_profile (const BoardsSetup *setup,
              BoardsProfiles *profiles,
              BoardsSeat seat,
              BoardsProfile *profile)
{
  g_autoptr (GArray) players = NULL;

  *profile = boards_profiles_get_current (profiles);
  if (seat == BOARDS_FIRST_SEAT)
    return !setup->watched;
  if (setup->online)
    return FALSE;

  players = boards_profiles_list (profiles);
  for (guint i = 0; i < players->len; i++)
    {
      *profile = g_array_index (players, BoardsProfile, i);
      if (g_str_equal (boards_profile_get_name (profile), setup->names[seat]))
        return TRUE;
    }

  return FALSE;
}

char *
boards_match_dup_art (const BoardsMatchData *match, BoardsProfiles *profiles, BoardsSeat seat)
{
  BoardsProfile profile;

  if (match->setup.level != NULL && seat == BOARDS_SECOND_SEAT)
    return boards_art_name_robot (match->setup.level, get_mood (match));
  if (find_profile (&match->setup, profiles, seat, &profile))
    return g_strdup (boards_picture_get_art (profile.picture));
  return g_strdup ("faces/person");
}

BoardsStatus
boards_match_dup_player (const BoardsMatchData *match, BoardsProfiles *profiles, BoardsSide side)
{
  const BoardsSetup *setup = &match->setup;
  const BoardsProfile current = boards_profiles_get_current (profiles);
  BoardsSeat seat = boards_setup_get_seat (setup, side, boards_match_data_get_round (match));
  const char *name;

  if (setup->level == NULL)
    name = boards_name_seat (setup, seat);
  else if (seat == BOARDS_SECOND_SEAT)
    name = _ (setup->level->robot_name);
  else
    /* Translators: stands beside the board in place of the player's name. */
    name = *current.name != '\0' ? current.name : _ ("You");

  return (BoardsStatus){ boards_match_dup_art (match, profiles, seat), g_strdup (name) };
}
