/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-referee-private.h"

static void
begin_match (BoardsRoomState *state)
{
  state->began = g_get_real_time () / G_TIME_SPAN_SECOND;

  /* An opening may favour one side, so every second match repeats it with the sides swapped. */
  if (state->match % 2 == 0)
    state->drawn = boards_opening_choice_draw (state->opening, state->rules);
}

static void
play_opening (BoardsReferee *self, const BoardsOpening *opening)
{
  g_autoptr (BoardsRecord) record = boards_record_new (self->state->rules, NULL);
  BoardsPosition position = record->start;

  g_string_assign (boards_room_state_get_round (self->state, get_round (self))->moves,
                   opening->moves);
  boards_opening_play (opening, record);
  for (const BoardsNode *node = record->root->next; node != NULL; node = node->next)
    {
      boards_rules_apply (record->rules, &position, &node->move);
      g_array_append_val (self->history, position);
    }
}

void
boards_referee_begin_round (BoardsReferee *self, gint64 now)
{
  BoardsPosition start;

  if (!boards_room_state_has_begun (self->state))
    begin_match (self->state);

  self->state->any_clock = FALSE;
  self->state->challenged[0] = self->state->challenged_name[0] = '\0';
  self->waiting_since = now;
  boards_room_state_add_round (self->state);
  boards_rules_get_start (self->state->rules, &start);
  g_array_append_val (self->history, start);
  if (self->state->drawn != NULL)
    play_opening (self, self->state->drawn);

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      self->state->seats[seat].clock = self->state->control.seconds * 1000;
      self->state->seats[seat].ready = FALSE;
      self->next_offer[seat] = 0;
    }

  boards_referee_start_clock (self, now);
}

void
boards_referee_end_round (BoardsReferee *self, BoardsOutcome outcome)
{
  boards_room_state_get_round (self->state, get_round (self))->outcome = outcome;
  g_array_unref (self->history);
  self->history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  self->counted_until = NEVER;
  self->state->running = FALSE;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    self->state->seats[seat].offers_draw = FALSE;
}

/* Between rounds, it is the next one that is lost. */
void
boards_referee_forfeit (BoardsReferee *self, BoardsSeat loser, BoardsEnding ending, gint64 now)
{
  BoardsSide winner;

  if (!is_playing (self))
    boards_referee_begin_round (self, now);

  winner = boards_room_state_get_side (self->state, boards_seat_other (loser), get_round (self));
  boards_referee_end_round (self, (BoardsOutcome){ boards_result_win_for (winner), ending });
}

BoardsReferee *
boards_referee_new (BoardsRoomState *state, GTimeSpan away_time, gint64 now, GError **error)
{
  BoardsReferee *self = g_new0 (BoardsReferee, 1);

  self->state = state;
  self->history = g_array_new (FALSE, FALSE, sizeof (BoardsPosition));
  self->away_time = away_time;
  self->counted_until = NEVER;
  state->running = FALSE;

  if (boards_room_state_is_undecided (self->state))
    {
      g_autoptr (BoardsMatchData) match_data =
          boards_room_state_replay (state, BOARDS_FIRST_SEAT, error);
      BoardsGame *game;

      if (match_data == NULL)
        {
          boards_referee_free (self);
          return NULL;
        }

      game = boards_match_data_get_game (match_data);
      if (boards_match_data_get_state (match_data) == BOARDS_MATCH_PLAYING)
        g_array_append_vals (self->history, boards_game_get_history (game),
                             boards_game_get_n_plies (game) + 1);
    }

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    if (state->seats[seat].presence == BOARDS_PRESENCE_HERE ||
        state->seats[seat].presence == BOARDS_PRESENCE_AWAY)
      boards_referee_set_presence (self, seat, BOARDS_PRESENCE_AWAY, now);

  return self;
}

void
boards_referee_free (BoardsReferee *self)
{
  boards_room_state_free (self->state);
  g_array_unref (self->history);
  g_free (self);
}

const BoardsRoomState *
boards_referee_get_state (BoardsReferee *self)
{
  return self->state;
}

/* A player who has named neither a clock nor an opening takes whatever the other chose. */
static gboolean
takes_any_opening (gboolean any_clock, BoardsOpeningChoice opening)
{
  return any_clock && opening.kind == BOARDS_OPENING_FREE;
}

gboolean
boards_referee_suits (BoardsReferee *self, const BoardsRequest *quick)
{
  const BoardsRoomState *room = self->state;
  gboolean clock_suits = quick->any_clock || room->any_clock ||
                         (room->control.seconds == quick->control.seconds &&
                          room->control.increment == quick->control.increment);

  return room->rules == quick->rules && clock_suits &&
         (takes_any_opening (quick->any_clock, quick->opening) ||
          takes_any_opening (room->any_clock, room->opening) ||
          boards_opening_choice_equal (room->opening, quick->opening));
}

void
boards_referee_adopt (BoardsReferee *self, const BoardsRequest *quick)
{
  if (takes_any_opening (self->state->any_clock, self->state->opening))
    self->state->opening = quick->opening;
  if (self->state->any_clock)
    self->state->control = quick->control;
}

void
boards_referee_seat (BoardsReferee *self,
                     BoardsSeat seat,
                     const char *name,
                     const char *person,
                     gint64 now)
{
  g_return_if_fail (self->state->seats[seat].presence == BOARDS_PRESENCE_EMPTY);

  g_strlcpy (self->state->seats[seat].name, name, BOARDS_NAME_SIZE);
  g_strlcpy (self->state->seats[seat].person, person, BOARDS_PERSON_ID_LENGTH + 1);
  self->state->seats[seat].presence = BOARDS_PRESENCE_HERE;

  if (seat == BOARDS_SECOND_SEAT)
    boards_referee_begin_round (self, now);
  boards_referee_count_time (self, now);
}

void
boards_referee_set_presence (BoardsReferee *self,
                             BoardsSeat seat,
                             BoardsPresence presence,
                             gint64 now)
{
  boards_referee_count_time (self, now);

  if (presence == BOARDS_PRESENCE_LEFT && boards_room_state_is_undecided (self->state))
    boards_referee_forfeit (self, seat, BOARDS_ENDING_RESIGNATION, now);

  /* No round begins for a player who is not connected. */
  if (presence != BOARDS_PRESENCE_HERE)
    self->state->seats[seat].ready = FALSE;
  else if (is_playing (self) && self->counted_until == NEVER && get_mover (self) == seat)
    boards_referee_start_clock (self, now);

  self->state->seats[seat].presence = presence;
  self->return_by[seat] = now + self->away_time;
  boards_referee_count_time (self, now);
}
