/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-referee-private.h"

#include "boards-net-error.h"
#include "boards-text.h"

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
    boards_referee_end_round (self, outcome);
  else
    boards_referee_start_clock (self, now);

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
        boards_referee_end_round (self,
                                  (BoardsOutcome){ BOARDS_RESULT_DRAW, BOARDS_ENDING_AGREEMENT });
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
      (self->state->in_tournament && !boards_room_state_is_undecided (self->state)))
    return refuse (error, BOARDS_NET_ERROR_NOT_NOW);
  if (self->state->seats[seat].ready)
    return BOARDS_RULING_REPEATED;

  self->state->seats[seat].ready = TRUE;
  self->waiting_since = now;
  if (!other->ready)
    return BOARDS_RULING_ACCEPTED;

  if (!boards_room_state_is_undecided (self->state))
    {
      self->state->match++;
      g_array_set_size (self->state->rounds, 0);
    }

  boards_referee_begin_round (self, now);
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
  if (request->kind == BOARDS_REQUEST_RESIGN && boards_room_state_is_undecided (self->state))
    {
      boards_referee_forfeit (self, seat, BOARDS_ENDING_RESIGNATION, now);
      return BOARDS_RULING_ACCEPTED;
    }

  if (request->kind == BOARDS_REQUEST_CLAIM &&
      boards_referee_is_idle (self, boards_seat_other (seat)))
    {
      boards_referee_forfeit (self, boards_seat_other (seat), BOARDS_ENDING_ABSENCE, now);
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

  boards_referee_count_time (self, now);
  return ruling;
}
