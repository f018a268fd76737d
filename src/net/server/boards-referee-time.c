/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-referee-private.h"

/* The clock starts with the first move, or after this long without one. */
#define FREE_FIRST_MOVE (30 * G_TIME_SPAN_SECOND)

/* How many plies of a round no player chose. */
static guint
count_given_plies (BoardsReferee *self)
{
  return self->state->drawn != NULL ? boards_rules_get_info (self->state->rules)->openings->n_plies
                                    : 0;
}

void
boards_referee_start_clock (BoardsReferee *self, gint64 now)
{
  if (self->state->control.seconds == 0)
    return;

  self->state->running = get_ply (self) > count_given_plies (self);
  self->counted_until = self->state->running ? now : now + FREE_FIRST_MOVE;
}

/* A clock ends the wait by itself, but a long one would trap the opponent of one who never plays.
 */
static gboolean
is_awaited (BoardsReferee *self, BoardsSeat seat)
{
  if (self->idle_time == 0 || !boards_room_state_is_undecided (self->state))
    return FALSE;
  if (!is_playing (self))
    return self->state->seats[boards_seat_other (seat)].ready;

  return get_mover (self) == seat && (self->state->control.seconds == 0 ||
                                      get_ply (self) < count_given_plies (self) + BOARDS_N_SEATS);
}

/* An absent player has their grace too. Coming back does not start the time again. */
static void
count_patience (BoardsReferee *self, BoardsSeat seat, gint64 now)
{
  BoardsSeatState *state = &self->state->seats[seat];
  gint64 deadline = self->waiting_since + self->idle_time +
                    (state->presence == BOARDS_PRESENCE_AWAY ? self->away_time : 0);

  state->is_awaited = is_awaited (self, seat);
  state->patience = state->is_awaited ? MAX (deadline - now, 0) / G_TIME_SPAN_MILLISECOND : 0;
}

gboolean
boards_referee_is_idle (BoardsReferee *self, BoardsSeat seat)
{
  return self->state->seats[seat].is_awaited && self->state->seats[seat].patience == 0;
}

void
boards_referee_count_time (BoardsReferee *self, gint64 now)
{
  if (now >= self->counted_until)
    {
      BoardsSeatState *mover = &self->state->seats[get_mover (self)];
      gint64 used = (now - self->counted_until) / G_TIME_SPAN_MILLISECOND;

      mover->clock = MAX (mover->clock - used, 0);
      self->counted_until += used * G_TIME_SPAN_MILLISECOND;
      self->state->running = TRUE;
    }

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    self->state->seats[seat].grace =
        self->state->seats[seat].presence == BOARDS_PRESENCE_AWAY &&
                boards_room_state_is_undecided (self->state)
            ? MAX (self->return_by[seat] - now, 0) / G_TIME_SPAN_MILLISECOND
            : 0;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    count_patience (self, seat, now);
}

void
boards_referee_set_idle_time (BoardsReferee *self,
                              GTimeSpan idle_time,
                              gboolean automatic,
                              gint64 now)
{
  self->idle_time = idle_time;
  self->is_automatic = automatic;
  self->waiting_since = now;
  boards_referee_count_time (self, now);
}

void
boards_referee_shorten_grace (BoardsReferee *self, BoardsSeat seat, gint64 return_by)
{
  self->return_by[seat] = MIN (self->return_by[seat], return_by);
}

static gint64
get_deadline (BoardsReferee *self, BoardsSeat seat)
{
  return self->state->seats[seat].presence == BOARDS_PRESENCE_AWAY ? self->return_by[seat] : NEVER;
}

/* Returns FALSE if it is not yet time for that. */
static gboolean
end_wait (BoardsReferee *self, gint64 now)
{
  const BoardsSeatState *seats = self->state->seats;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    if (boards_referee_is_idle (self, seat))
      {
        boards_referee_forfeit (self, seat, BOARDS_ENDING_ABSENCE, now);
        return TRUE;
      }

  if (is_playing (self) || !boards_room_state_is_undecided (self->state) ||
      seats[BOARDS_FIRST_SEAT].ready || seats[BOARDS_SECOND_SEAT].ready ||
      now < self->waiting_since + self->idle_time)
    return FALSE;

  boards_referee_begin_round (self, now);
  return TRUE;
}

gboolean
boards_referee_tick (BoardsReferee *self, gint64 now)
{
  gint64 first = get_deadline (self, BOARDS_FIRST_SEAT);
  gint64 second = get_deadline (self, BOARDS_SECOND_SEAT);
  gboolean was_running = self->state->running;

  boards_referee_count_time (self, now);

  if (self->state->running && self->state->seats[get_mover (self)].clock == 0)
    {
      boards_referee_forfeit (self, get_mover (self), BOARDS_ENDING_TIME, now);
    }
  else if (MIN (first, second) <= now && boards_room_state_is_undecided (self->state))
    {
      boards_referee_forfeit (self, first < second ? BOARDS_FIRST_SEAT : BOARDS_SECOND_SEAT,
                              BOARDS_ENDING_ABSENCE, now);

      /* Neither came back after a restart. */
      if (first == second)
        boards_room_state_get_round (self->state, get_round (self))->outcome.result =
            BOARDS_RESULT_BOTH_LOSE;
    }
  else if (!self->is_automatic || !end_wait (self, now))
    {
      return self->state->running != was_running;
    }

  boards_referee_count_time (self, now);
  return TRUE;
}

gboolean
boards_referee_is_abandoned (BoardsReferee *self, gint64 now)
{
  gboolean first_has_left = self->state->seats[BOARDS_FIRST_SEAT].presence == BOARDS_PRESENCE_LEFT;

  if (!boards_room_state_has_begun (self->state))
    return first_has_left || get_deadline (self, BOARDS_FIRST_SEAT) <= now;

  return first_has_left && self->state->seats[BOARDS_SECOND_SEAT].presence == BOARDS_PRESENCE_LEFT;
}
