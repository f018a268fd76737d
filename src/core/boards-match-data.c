/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-match-data.h"

#include <glib/gi18n-lib.h>

#define ID_TAG "BoardsId"
#define STARS_TAG "BoardsStars"
#define HELPED_TAG "BoardsHelped"

static const char *const clock_tags[BOARDS_N_SIDES] = { "BoardsWhiteClock", "BoardsBlackClock" };

static const BoardsGameInfo *
get_info (const BoardsMatchData *self)
{
  return boards_rules_get_info (self->setup.rules);
}

static gboolean
round_is_over (const BoardsMatchData *self, guint round)
{
  return boards_game_get_final_outcome (self->rounds->pdata[round]).result != BOARDS_RESULT_NONE;
}

BoardsMatchState
boards_match_state_after (BoardsRules *rules, guint n_rounds, BoardsOutcome last)
{
  if (last.result == BOARDS_RESULT_NONE)
    return BOARDS_MATCH_PLAYING;

  return n_rounds < boards_rules_get_info (rules)->n_rounds &&
                 !boards_ending_is_forfeit (last.ending)
             ? BOARDS_MATCH_BETWEEN_ROUNDS
             : BOARDS_MATCH_OVER;
}

static BoardsMatchData *
create (const BoardsSetup *setup, const char *id)
{
  BoardsMatchData *self = g_new0 (BoardsMatchData, 1);

  self->setup = *setup;
  self->id = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  self->rounds = g_ptr_array_new_with_free_func (g_object_unref);
  if (setup->time_control.seconds > 0)
    self->clock = boards_clock_new (setup->time_control);

  return self;
}

BoardsMatchData *
boards_match_data_new (const BoardsSetup *setup)
{
  BoardsMatchData *self = create (setup, NULL);

  boards_match_data_begin_round (self);
  return self;
}

static void
read_clock (BoardsClock *clock, const BoardsRecord *record)
{
  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    {
      const char *text = boards_record_get_tag (record, clock_tags[side]);
      guint64 left;

      if (text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &left, NULL))
        boards_clock_set_left (clock, side, left);
    }
}

BoardsMatchData *
boards_match_data_read (GPtrArray *records, GError **error)
{
  BoardsMatchData *self;
  BoardsSetup setup;

  g_return_val_if_fail (records->len > 0, NULL);

  if (!boards_setup_read (&setup, records->pdata[0], error))
    return NULL;

  self = create (&setup, boards_record_get_tag (records->pdata[0], ID_TAG));

  for (guint i = 0; i < records->len; i++)
    {
      const BoardsRecord *record = records->pdata[i];

      if (record->rules != setup.rules || i >= get_info (self)->n_rounds ||
          (i > 0 && !round_is_over (self, i - 1)))
        {
          g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                               _ ("The saved rounds do not make one match."));
          boards_match_data_free (self);
          return NULL;
        }

      g_ptr_array_add (self->rounds, boards_game_new_for_record (boards_record_copy (record)));
      self->helped |= g_strcmp0 (boards_record_get_tag (record, HELPED_TAG), "1") == 0;
      if (self->clock != NULL)
        read_clock (self->clock, record);
    }

  return self;
}

static void
set_number_tag (BoardsRecord *record, const char *name, gboolean present, guint number)
{
  g_autofree char *text = present ? g_strdup_printf ("%u", number) : NULL;

  boards_record_set_tag (record, name, text);
}

GPtrArray *
boards_match_data_write (const BoardsMatchData *self)
{
  GPtrArray *records = boards_record_array_new ();

  for (guint i = 0; i < self->rounds->len; i++)
    {
      BoardsRecord *record = boards_record_copy (boards_game_get_record (self->rounds->pdata[i]));

      boards_record_set_tag (record, ID_TAG, self->id);
      set_number_tag (record, HELPED_TAG, self->helped, 1);
      set_number_tag (record, STARS_TAG,
                      boards_match_data_get_possible_stars (self) > 0 && round_is_over (self, i),
                      boards_match_data_get_stars (self, i, NULL));

      for (BoardsSide side = 0; self->clock != NULL && side < BOARDS_N_SIDES; side++)
        set_number_tag (record, clock_tags[side], TRUE, boards_clock_get_left (self->clock, side));

      g_ptr_array_add (records, record);
    }

  return records;
}

void
boards_match_data_free (BoardsMatchData *self)
{
  g_clear_object (&self->clock);
  g_ptr_array_unref (self->rounds);
  g_free (self->id);
  g_free (self);
}

void
boards_match_data_begin_round (BoardsMatchData *self)
{
  BoardsRecord *record = boards_setup_begin_round (&self->setup, self->rounds->len);

  g_ptr_array_add (self->rounds, boards_game_new_for_record (record));
}

guint
boards_match_data_get_round (const BoardsMatchData *self)
{
  return self->rounds->len - 1;
}

BoardsGame *
boards_match_data_get_game (const BoardsMatchData *self)
{
  return self->rounds->pdata[boards_match_data_get_round (self)];
}

BoardsMatchState
boards_match_data_get_state (const BoardsMatchData *self)
{
  return boards_match_state_after (
      self->setup.rules, self->rounds->len,
      boards_game_get_final_outcome (boards_match_data_get_game (self)));
}

gboolean
boards_match_data_is_blank (const BoardsMatchData *self)
{
  const BoardsRecord *record = boards_game_get_record (self->rounds->pdata[0]);

  return record->root->next == NULL && record->result == BOARDS_RESULT_NONE &&
         boards_record_has_usual_start (record);
}

gboolean
boards_match_data_get_winner (const BoardsMatchData *self, guint round, BoardsSeat *winner)
{
  BoardsResult result = boards_game_get_final_outcome (self->rounds->pdata[round]).result;

  *winner = boards_setup_get_seat (
      &self->setup, result == BOARDS_RESULT_WHITE_WINS ? BOARDS_WHITE : BOARDS_BLACK, round);

  return result == BOARDS_RESULT_WHITE_WINS || result == BOARDS_RESULT_BLACK_WINS;
}

guint
boards_match_data_count_moves (const BoardsMatchData *self, guint round)
{
  return (boards_game_get_n_plies (self->rounds->pdata[round]) + 1) / 2;
}

gboolean
boards_match_data_get_match_winner (const BoardsMatchData *self, BoardsSeat *winner)
{
  int more_rounds = 0, fewer_moves = 0; /* Both of the first seat */
  int lead;

  for (guint round = 0; round < self->rounds->len; round++)
    if (boards_match_data_get_winner (self, round, winner))
      {
        int sign = *winner == BOARDS_FIRST_SEAT ? 1 : -1;

        more_rounds += sign;
        fewer_moves -= sign * (int) boards_match_data_count_moves (self, round);
      }

  lead = more_rounds != 0 ? more_rounds : fewer_moves;
  *winner = lead > 0 ? BOARDS_FIRST_SEAT : BOARDS_SECOND_SEAT;
  return lead != 0 && boards_match_data_get_state (self) == BOARDS_MATCH_OVER;
}

gboolean
boards_match_data_beats_robot (const BoardsMatchData *self)
{
  BoardsSeat winner;

  return self->setup.level != NULL && get_info (self)->max_stars == 0 &&
         boards_match_data_get_match_winner (self, &winner) && winner == BOARDS_FIRST_SEAT;
}

guint
boards_match_data_get_possible_stars (const BoardsMatchData *self)
{
  return self->setup.level != NULL ? get_info (self)->max_stars * get_info (self)->n_rounds : 0;
}

guint
boards_match_data_get_stars (const BoardsMatchData *self, guint round, char **reason)
{
  if (reason != NULL)
    *reason = NULL;

  if (boards_match_data_get_possible_stars (self) == 0 || !round_is_over (self, round))
    return 0;

  return boards_rules_award_stars (
      self->setup.rules, boards_game_get_final_position (self->rounds->pdata[round]),
      boards_setup_get_side (&self->setup, BOARDS_FIRST_SEAT, round), reason);
}

guint
boards_match_data_get_total_stars (const BoardsMatchData *self)
{
  guint total = 0;

  for (guint round = 0; round < self->rounds->len; round++)
    total += boards_match_data_get_stars (self, round, NULL);

  return total;
}

gboolean
boards_match_data_is_unaided (const BoardsMatchData *self)
{
  return boards_match_data_get_state (self) == BOARDS_MATCH_OVER && !self->helped &&
         boards_record_has_usual_start (boards_game_get_record (self->rounds->pdata[0]));
}

gboolean
boards_match_data_counts_for_record (const BoardsMatchData *self)
{
  return boards_match_data_is_unaided (self) && boards_match_data_get_possible_stars (self) > 0;
}
