/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-referee.h"

#include "boards-net-error.h"
#include "boards-text.h"

/* The clock starts with the first move, or after this long without one. */
#define FREE_FIRST_MOVE (30 * G_TIME_SPAN_SECOND)

#define NEVER G_MAXINT64

struct _BoardsReferee
{
  BoardsRoomState *state;
  GArray *history; /* Of BoardsPosition: those of the round in play, or none */

  GTimeSpan away_time;
  gint64 return_by[BOARDS_N_SEATS]; /* For a player who is away */
  gint64 counted_until;             /* The mover's clock runs from then, which may be NEVER. */
  guint next_offer[BOARDS_N_SEATS]; /* The first ply at which a player may offer a draw */

  GTimeSpan idle_time; /* 0 if there is no limit */
  gboolean is_automatic;
  gint64 waiting_since; /* The last move, or what else made it somebody's turn to act */
};

static guint
get_round (BoardsReferee *self)
{
  return self->state->rounds->len - 1;
}

static gboolean
is_playing (BoardsReferee *self)
{
  return self->history->len > 0;
}

static gboolean
is_undecided (BoardsReferee *self)
{
  return boards_room_state_has_begun (self->state) &&
         boards_room_state_get_progress (self->state) != BOARDS_MATCH_OVER;
}

static guint
get_ply (BoardsReferee *self)
{
  return self->history->len - 1;
}

static const BoardsPosition *
get_position (BoardsReferee *self)
{
  return &g_array_index (self->history, BoardsPosition, get_ply (self));
}

static BoardsSeat
get_mover (BoardsReferee *self)
{
  return boards_room_state_get_side (self->state, BOARDS_FIRST_SEAT, get_round (self)) ==
                 get_position (self)->turn
             ? BOARDS_FIRST_SEAT
             : BOARDS_SECOND_SEAT;
}

/* How many plies of a round no player chose. */
static guint
count_given_plies (BoardsReferee *self)
{
  return self->state->drawn != NULL ? boards_rules_get_info (self->state->rules)->openings->n_plies
                                    : 0;
}

static void
start_clock (BoardsReferee *self, gint64 now)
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
  if (self->idle_time == 0 || !is_undecided (self))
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

static gboolean
is_idle (BoardsReferee *self, BoardsSeat seat)
{
  return self->state->seats[seat].is_awaited && self->state->seats[seat].patience == 0;
}

static void
count_time (BoardsReferee *self, gint64 now)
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
        self->state->seats[seat].presence == BOARDS_PRESENCE_AWAY && is_undecided (self)
            ? MAX (self->return_by[seat] - now, 0) / G_TIME_SPAN_MILLISECOND
            : 0;

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    count_patience (self, seat, now);
}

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

static void
begin_round (BoardsReferee *self, gint64 now)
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

  start_clock (self, now);
}

static void
end_round (BoardsReferee *self, BoardsOutcome outcome)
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
static void
forfeit (BoardsReferee *self, BoardsSeat loser, BoardsEnding ending, gint64 now)
{
  BoardsSide winner;

  if (!is_playing (self))
    begin_round (self, now);

  winner = boards_room_state_get_side (self->state, boards_seat_other (loser), get_round (self));
  end_round (self, (BoardsOutcome){ boards_result_win_for (winner), ending });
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

  if (is_undecided (self))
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

void
boards_referee_set_idle_time (BoardsReferee *self,
                              GTimeSpan idle_time,
                              gboolean automatic,
                              gint64 now)
{
  self->idle_time = idle_time;
  self->is_automatic = automatic;
  self->waiting_since = now;
  count_time (self, now);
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
    begin_round (self, now);
  count_time (self, now);
}

void
boards_referee_set_presence (BoardsReferee *self,
                             BoardsSeat seat,
                             BoardsPresence presence,
                             gint64 now)
{
  count_time (self, now);

  if (presence == BOARDS_PRESENCE_LEFT && is_undecided (self))
    forfeit (self, seat, BOARDS_ENDING_RESIGNATION, now);

  /* No round begins for a player who is not connected. */
  if (presence != BOARDS_PRESENCE_HERE)
    self->state->seats[seat].ready = FALSE;
  else if (is_playing (self) && self->counted_until == NEVER && get_mover (self) == seat)
    start_clock (self, now);

  self->state->seats[seat].presence = presence;
  self->return_by[seat] = now + self->away_time;
  count_time (self, now);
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
    if (is_idle (self, seat))
      {
        forfeit (self, seat, BOARDS_ENDING_ABSENCE, now);
        return TRUE;
      }

  if (is_playing (self) || !is_undecided (self) || seats[BOARDS_FIRST_SEAT].ready ||
      seats[BOARDS_SECOND_SEAT].ready || now < self->waiting_since + self->idle_time)
    return FALSE;

  begin_round (self, now);
  return TRUE;
}

gboolean
boards_referee_tick (BoardsReferee *self, gint64 now)
{
  gint64 first = get_deadline (self, BOARDS_FIRST_SEAT);
  gint64 second = get_deadline (self, BOARDS_SECOND_SEAT);
  gboolean was_running = self->state->running;

  count_time (self, now);

  if (self->state->running && self->state->seats[get_mover (self)].clock == 0)
    {
      forfeit (self, get_mover (self), BOARDS_ENDING_TIME, now);
    }
  else if (MIN (first, second) <= now && is_undecided (self))
    {
      forfeit (self, first < second ? BOARDS_FIRST_SEAT : BOARDS_SECOND_SEAT, BOARDS_ENDING_ABSENCE,
               now);

      /* Neither came back after a restart. */
      if (first == second)
        boards_room_state_get_round (self->state, get_round (self))->outcome.result =
            BOARDS_RESULT_BOTH_LOSE;
    }
  else if (!self->is_automatic || !end_wait (self, now))
    {
      return self->state->running != was_running;
    }

  count_time (self, now);
  return TRUE;
}

static BoardsRuling
refuse (GError **error, BoardsNetError code)
{
  boards_net_fail (error, code);
  return BOARDS_RULING_REFUSED;
}

static gboolean
was_played (BoardsReferee *self, BoardsSeat seat, const BoardsRequest *request)
{
  g_auto (GStrv) moves = NULL;
  BoardsPosition position;
  BoardsMove move, played;
  BoardsRules *rules = self->state->rules;

  if (request->round > get_round (self))
    return FALSE;

  moves =
      g_strsplit (boards_room_state_get_round (self->state, request->round)->moves->str, " ", -1);
  boards_rules_get_start (rules, &position);

  for (guint ply = 0;
       moves[ply] != NULL && boards_rules_parse_move (rules, &position, moves[ply], &played, NULL);
       ply++)
    {
      if (ply == request->ply)
        return position.turn == boards_room_state_get_side (self->state, seat, request->round) &&
               boards_rules_parse_move (rules, &position, request->move, &move, NULL) &&
               boards_move_equal (&move, &played);

      boards_rules_apply (rules, &position, &played);
    }

  return FALSE;
}

static BoardsRuling
handle_move (BoardsReferee *self,
             BoardsSeat seat,
             const BoardsRequest *request,
             gint64 now,
             GError **error)
{
  BoardsRules *rules = self->state->rules;
  BoardsSeatState *mover = &self->state->seats[seat];
  g_autoptr (GError) reason = NULL;
  g_autofree char *text = NULL;
  BoardsPosition position;
  BoardsOutcome outcome;
  BoardsMove move;

  if (!is_playing (self) || request->round != get_round (self) || request->ply != get_ply (self) ||
      get_mover (self) != seat)
    return was_played (self, seat, request) ? BOARDS_RULING_REPEATED
                                            : refuse (error, BOARDS_NET_ERROR_NOT_NOW);

  position = *get_position (self);
  if (!boards_rules_parse_move (rules, &position, request->move, &move, &reason))
    {
      g_set_error_literal (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_ILLEGAL_MOVE, reason->message);
      return BOARDS_RULING_REFUSED;
    }

  text = boards_rules_format_move (rules, &position, &move, BOARDS_NOTATION_FULL);
  boards_text_append_item (boards_room_state_get_round (self->state, request->round)->moves, " ",
                           text);
  boards_rules_apply (rules, &position, &move);
  g_array_append_val (self->history, position);
  self->waiting_since = now;

  if (self->state->running)
    mover->clock = MIN (mover->clock + self->state->control.increment * 1000, G_MAXINT);
  self->state->seats[boards_seat_other (seat)].offers_draw = FALSE;

  outcome = boards_rules_get_outcome (rules, &g_array_index (self->history, BoardsPosition, 0),
                                      self->history->len);
  if (outcome.result != BOARDS_RESULT_NONE)
    end_round (self, outcome);
  else
    start_clock (self, now);

  return BOARDS_RULING_ACCEPTED;
}

static BoardsRuling
handle_draw (BoardsReferee *self, BoardsSeat seat, BoardsRequestKind kind, GError **error)
{
  BoardsSeatState *other = &self->state->seats[boards_seat_other (seat)];

  if (!is_playing (self) || !boards_rules_get_info (self->state->rules)->competitive)
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);

  /* Offers that cross are an agreement. */
  if (other->offers_draw)
    {
      other->offers_draw = FALSE;
      if (kind != BOARDS_REQUEST_DECLINE_DRAW)
        end_round (self, (BoardsOutcome){ BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT });
      return BOARDS_RULING_ACCEPTED;
    }

  if (kind == BOARDS_REQUEST_OFFER_DRAW && self->state->seats[seat].offers_draw)
    return BOARDS_RULING_REPEATED;
  if (kind != BOARDS_REQUEST_OFFER_DRAW || get_ply (self) < self->next_offer[seat])
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);

  /* Not again before a move of their own, so that offers cannot be sent endlessly. */
  self->next_offer[seat] = get_ply (self) + (get_mover (self) == seat ? 1 : 2);
  self->state->seats[seat].offers_draw = TRUE;
  return BOARDS_RULING_ACCEPTED;
}

static BoardsRuling
handle_ready (BoardsReferee *self, BoardsSeat seat, gint64 now, GError **error)
{
  const BoardsSeatState *other = &self->state->seats[boards_seat_other (seat)];

  if (is_playing (self) || other->presence == BOARDS_PRESENCE_LEFT ||
      (self->state->in_tournament && !is_undecided (self)))
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);
  if (self->state->seats[seat].ready)
    return BOARDS_RULING_REPEATED;

  self->state->seats[seat].ready = TRUE;
  self->waiting_since = now;
  if (!other->ready)
    return BOARDS_RULING_ACCEPTED;

  if (!is_undecided (self))
    {
      self->state->match++;
      g_array_set_size (self->state->rounds, 0);
    }

  begin_round (self, now);
  return BOARDS_RULING_ACCEPTED;
}

static BoardsRuling
rule_on_request (BoardsReferee *self,
                 BoardsSeat seat,
                 const BoardsRequest *request,
                 gint64 now,
                 GError **error)
{
  if (!boards_room_state_has_begun (self->state) || request->match != self->state->match ||
      (request->room[0] != '\0' && !g_str_equal (request->room, self->state->id)))
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);

  if (request->kind == BOARDS_REQUEST_MOVE)
    return handle_move (self, seat, request, now, error);

  /* It gives up the match, so the round does not matter. */
  if (request->kind == BOARDS_REQUEST_RESIGN && is_undecided (self))
    {
      forfeit (self, seat, BOARDS_ENDING_RESIGNATION, now);
      return BOARDS_RULING_ACCEPTED;
    }

  if (request->kind == BOARDS_REQUEST_CLAIM && is_idle (self, boards_seat_other (seat)))
    {
      forfeit (self, boards_seat_other (seat), BOARDS_ENDING_ABSENCE, now);
      return BOARDS_RULING_ACCEPTED;
    }

  if (request->kind == BOARDS_REQUEST_RESIGN || request->kind == BOARDS_REQUEST_CLAIM ||
      request->round != get_round (self))
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);

  return request->kind == BOARDS_REQUEST_READY ? handle_ready (self, seat, now, error)
                                               : handle_draw (self, seat, request->kind, error);
}

BoardsRuling
boards_referee_handle_request (BoardsReferee *self,
                               BoardsSeat seat,
                               const BoardsRequest *request,
                               gint64 now,
                               GError **error)
{
  BoardsRuling ruling = rule_on_request (self, seat, request, now, error);

  count_time (self, now);
  return ruling;
}

gboolean
boards_referee_is_abandoned (BoardsReferee *self, gint64 now)
{
  gboolean first_has_left = self->state->seats[BOARDS_FIRST_SEAT].presence == BOARDS_PRESENCE_LEFT;

  if (!boards_room_state_has_begun (self->state))
    return first_has_left || get_deadline (self, BOARDS_FIRST_SEAT) <= now;

  return first_has_left && self->state->seats[BOARDS_SECOND_SEAT].presence == BOARDS_PRESENCE_LEFT;
}
