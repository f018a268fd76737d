/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-setup.h"

#include <glib/gi18n-lib.h>

#define ROBOT_TAG "BoardsRobot"
#define ROBOT_SIDE_TAG "BoardsRobotSide"
#define ONLINE_SIDE_TAG "BoardsOnlineSide"
#define FIRST_SIDE_TAG "BoardsFirstSide"
#define GUEST "Guest"
#define OPENING_NUMBER_TAG "Opening"
#define OPENING_MOVES_TAG "BoardsOpening"
#define OPENING_CHOICE_TAG "BoardsOpeningChoice"
#define TIME_CONTROL_TAG "TimeControl"

static const char *const side_tags[BOARDS_N_SIDES] = { "White", "Black" };

void
boards_setup_init (BoardsSetup *self, BoardsRules *rules)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);

  *self = (BoardsSetup){ .rules = rules, .level = &info->levels[info->default_level] };
  boards_rules_get_start (rules, &self->start);
  self->side = self->start.turn;
}

gboolean
boards_setup_set_start (BoardsSetup *self, const BoardsPosition *start, GError **error)
{
  /* Through its text, so that nothing is kept that a saved game could not hold */
  g_autofree char *text = boards_rules_format_position (self->rules, start);
  BoardsPosition position;

  if (!boards_rules_parse_position (self->rules, text, &position, error))
    return FALSE;

  if (boards_rules_get_outcome (self->rules, &position, 1).result != BOARDS_RESULT_NONE)
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
                           _ ("The game is already over in that position."));
      return FALSE;
    }

  self->start = position;
  self->side = position.turn;
  self->opening = (BoardsOpeningChoice){ BOARDS_OPENING_FREE };

  return TRUE;
}

BoardsSide
boards_setup_get_side (const BoardsSetup *self, BoardsSeat seat, guint round)
{
  return (seat + round) % 2 == 0 ? self->side : boards_side_other (self->side);
}

BoardsSeat
boards_setup_get_seat (const BoardsSetup *self, BoardsSide side, guint round)
{
  return boards_setup_get_side (self, BOARDS_FIRST_SEAT, round) == side ? BOARDS_FIRST_SEAT
                                                                        : BOARDS_SECOND_SEAT;
}

static const char *
get_name_for_file (const BoardsSetup *self, BoardsSeat seat)
{
  if (self->online)
    return self->names[seat];
  if (boards_setup_has_names (self))
    return self->names[seat][0] != '\0' ? self->names[seat] : GUEST;
  if (self->level != NULL)
    return seat == BOARDS_FIRST_SEAT ? "Player" : self->level->robot_name;

  return seat == BOARDS_FIRST_SEAT ? "Player 1" : "Player 2";
}

static void
play_opening (BoardsRecord *round, BoardsOpeningChoice choice)
{
  const BoardsOpening *opening = boards_opening_choice_draw (choice, round->rules);
  g_autofree char *number = NULL;
  g_autofree char *choice_text = NULL;

  if (opening == NULL)
    return;

  number = g_strdup_printf ("%u", opening->number);
  choice_text = boards_opening_choice_format (choice);
  boards_record_set_tag (round, OPENING_NUMBER_TAG, number);
  boards_record_set_tag (round, OPENING_MOVES_TAG, opening->moves);
  boards_record_set_tag (round, OPENING_CHOICE_TAG, choice_text);
  boards_opening_play (opening, round);
}

/* A saved game that has a given opening but no choice drew a balanced one. */
static BoardsOpeningChoice
read_opening (const BoardsRecord *round)
{
  const char *text = boards_record_get_tag (round, OPENING_CHOICE_TAG);
  BoardsOpeningChoice choice = { BOARDS_OPENING_FREE };

  if (boards_setup_count_opening_plies (round) > 0 && boards_record_has_usual_start (round) &&
      !boards_opening_choice_parse (&choice, round->rules, text))
    choice.kind = BOARDS_OPENING_BALANCED;

  return choice;
}

void
boards_setup_date_round (BoardsRecord *round, GDateTime *began)
{
  g_autofree char *date = g_date_time_format (began, "%Y.%m.%d");
  g_autofree char *time = g_date_time_format (began, "%H:%M:%S");

  boards_record_set_tag (round, "Date", date);
  boards_record_set_tag (round, "Time", time);
}

BoardsRecord *
boards_setup_begin_round (const BoardsSetup *self, guint round)
{
  BoardsRecord *record = boards_record_new (self->rules, &self->start);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *number = g_strdup_printf ("%u", round + 1);
  g_autofree char *time_control = boards_time_control_format (self->time_control);

  boards_record_set_tag (record, "Event", boards_rules_get_info (self->rules)->name);
  boards_setup_date_round (record, now);
  boards_record_set_tag (record, "Round", number);

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    boards_record_set_tag (record, side_tags[side],
                           get_name_for_file (self, boards_setup_get_seat (self, side, round)));

  if (self->level != NULL)
    {
      boards_record_set_tag (record, ROBOT_TAG, self->level->id);
      boards_record_set_tag (record, ROBOT_SIDE_TAG,
                             side_tags[boards_setup_get_side (self, BOARDS_SECOND_SEAT, round)]);
    }

  if (self->online || boards_setup_has_names (self))
    boards_record_set_tag (record, self->online ? ONLINE_SIDE_TAG : FIRST_SIDE_TAG,
                           side_tags[boards_setup_get_side (self, BOARDS_FIRST_SEAT, round)]);
  if (self->time_control.seconds > 0)
    boards_record_set_tag (record, TIME_CONTROL_TAG, time_control);
  play_opening (record, self->opening);

  return record;
}

static void
read_people (BoardsSetup *self, const BoardsRecord *first_round, const char *own_side)
{
  self->side = g_str_equal (own_side, side_tags[BOARDS_BLACK]) ? BOARDS_BLACK : BOARDS_WHITE;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      const char *name =
          boards_record_get_tag (first_round, side_tags[boards_setup_get_side (self, seat, 0)]);

      g_utf8_strncpy (self->names[seat], name != NULL ? name : "?", BOARDS_MAX_NAME_LENGTH);
    }

  /* A guest is named in the language of whoever reads the game. */
  if (!self->online && g_str_equal (self->names[BOARDS_SECOND_SEAT], GUEST))
    self->names[BOARDS_SECOND_SEAT][0] = '\0';
}

gboolean
boards_setup_read (BoardsSetup *self, const BoardsRecord *first_round, GError **error)
{
  const char *robot = boards_record_get_tag (first_round, ROBOT_TAG);
  const char *online_side = boards_record_get_tag (first_round, ONLINE_SIDE_TAG);
  const char *first_side = boards_record_get_tag (first_round, FIRST_SIDE_TAG);
  gboolean second_seat_is_white =
      robot != NULL ? g_strcmp0 (boards_record_get_tag (first_round, ROBOT_SIDE_TAG), "White") == 0
                    : g_strcmp0 (boards_record_get_tag (first_round, "White"), "Player 2") == 0;

  *self = (BoardsSetup){
    .rules = first_round->rules,
    .level = boards_game_info_find_level (boards_rules_get_info (first_round->rules), robot),
    .side = second_seat_is_white ? BOARDS_BLACK : BOARDS_WHITE,
    .start = first_round->start,
    .opening = read_opening (first_round),
    .time_control =
        boards_time_control_parse (boards_record_get_tag (first_round, TIME_CONTROL_TAG)),
    .online = robot == NULL && online_side != NULL,
  };

  if (robot == NULL && online_side != NULL)
    read_people (self, first_round, online_side);
  else if (robot == NULL && first_side != NULL)
    read_people (self, first_round, first_side);

  if (robot != NULL && self->level == NULL)
    {
      g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                   _ ("The saved game is against an unknown Robot, “%s”."), robot);
      return FALSE;
    }

  return TRUE;
}

guint
boards_setup_count_opening_plies (const BoardsRecord *round)
{
  const char *opening = boards_record_get_tag (round, OPENING_MOVES_TAG);
  g_auto (GStrv) words = g_strsplit (opening != NULL ? opening : "", " ", -1);

  return g_strv_length (words);
}
