/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-request-handler.h"

#define MAX_WATCHERS 100

static const BoardsRate guest_guesses = { 5, G_TIME_SPAN_MINUTE / 5 };
static const BoardsRate network_guesses = { 30, G_TIME_SPAN_MINUTE / 30 };

/* So that nobody gains by the time between two sweeps. Returns the time. */
static gint64
catch_up (BoardsRoomManager *hall, BoardsRoom *room)
{
  gint64 now = g_get_monotonic_time ();

  if (boards_referee_tick (room->referee, now))
    boards_room_manager_publish (hall, room);

  return now;
}

static void
take_seat (BoardsRoomManager *hall, BoardsRoom *room, BoardsPeer *guest, BoardsSeat seat)
{
  boards_room_manager_seat (hall, room, guest, seat);
  boards_room_manager_publish (hall, room);
}

static gboolean
invite (BoardsRoomManager *hall, BoardsPeer *guest, const BoardsRequest *request, GError **error)
{
  BoardsRoom *room = boards_room_manager_open_room (hall, request, guest->quota, error);

  if (room == NULL)
    return FALSE;

  take_seat (hall, room, guest, BOARDS_FIRST_SEAT);
  return TRUE;
}

/* Seats the guest at the oldest invitation that suits. Returns FALSE if there is none. */
static gboolean
pair (BoardsRoomManager *hall,
      BoardsPeer *guest,
      BoardsRules *rules,
      BoardsTimeControl control,
      gboolean any_clock)
{
  BoardsRoom *room = boards_room_manager_find_invitation (hall, rules, any_clock ? NULL : &control);

  if (room == NULL)
    return FALSE;

  boards_referee_propose_control (room->referee, control);
  take_seat (hall, room, guest, BOARDS_SECOND_SEAT);
  return TRUE;
}

static BoardsRoom *
find_by_code (BoardsRoomManager *hall, BoardsPeer *guest, const char *code, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  BoardsRoom *room;

  /* Before the code is looked at, or the answer would still tell a right one from a wrong one. */
  if (boards_rate_limiter_is_empty (&guest->guesses, guest_guesses, now) ||
      boards_rate_limiter_is_empty (&guest->quota->guesses, network_guesses, now))
    {
      boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_GUESSES);
      return NULL;
    }

  room = boards_room_manager_find_by_code (hall, code);
  if (room == NULL)
    {
      boards_rate_limiter_take (&guest->guesses, guest_guesses, now);
      boards_rate_limiter_take (&guest->quota->guesses, network_guesses, now);
      boards_net_fail (error, BOARDS_NET_ERROR_WRONG_CODE);
    }

  return room;
}

static gboolean
join (BoardsRoomManager *hall, BoardsPeer *guest, BoardsRoom *room, GError **error)
{
  if (boards_room_state_has_begun (room->state))
    return boards_net_fail (error, BOARDS_NET_ERROR_TAKEN);

  /* A friend with the code may wait for a player who is on the way back. */
  if (room->players[BOARDS_FIRST_SEAT] == NULL && !boards_room_is_private (room))
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);

  take_seat (hall, room, guest, BOARDS_SECOND_SEAT);
  return TRUE;
}

static gboolean
watch (BoardsRoomManager *hall, BoardsPeer *guest, BoardsRoom *room, GError **error)
{
  if (!boards_room_state_has_begun (room->state))
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_BEGUN);
  if (room->watchers->len >= MAX_WATCHERS)
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_WATCHERS);

  catch_up (hall, room);
  boards_room_add_watcher (room, guest);
  boards_room_send_state (room, guest);
  return TRUE;
}

static gboolean
enter (BoardsRoomManager *hall, BoardsPeer *guest, const BoardsRequest *request, GError **error)
{
  BoardsRoom *room;

  if (guest->room != NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_NOW);

  if (request->kind == BOARDS_REQUEST_QUICK)
    return pair (hall, guest, request->rules, request->control, request->any_clock) ||
           invite (hall, guest, request, error);
  if (request->kind == BOARDS_REQUEST_INVITE)
    return invite (hall, guest, request, error);

  if (request->code[0] != '\0')
    room = find_by_code (hall, guest, request->code, error);
  else if ((room = boards_room_manager_find_by_id (hall, request->room)) == NULL)
    boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);

  if (room == NULL)
    return FALSE;

  return request->kind == BOARDS_REQUEST_JOIN ? join (hall, guest, room, error)
                                              : watch (hall, guest, room, error);
}

static gboolean
ask_referee (BoardsRoomManager *hall,
             BoardsPeer *guest,
             const BoardsRequest *request,
             GError **error)
{
  BoardsRoom *room = guest->room;
  BoardsRuling ruling;
  BoardsSeat seat;

  if (room == NULL || !boards_room_find_seat (room, guest, &seat))
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_NOW);

  ruling = boards_referee_judge (room->referee, seat, request, catch_up (hall, room), error);

  if (ruling == BOARDS_RULING_REPEATED)
    boards_room_send_state (room, guest);

  if (ruling == BOARDS_RULING_ACCEPTED)
    {
      /* Two Robots move faster than the rate allows, and each waits for the other anyway. */
      if (request->kind == BOARDS_REQUEST_MOVE)
        boards_peer_excuse_message (guest);
      boards_room_manager_publish (hall, room);
    }

  return ruling != BOARDS_RULING_REFUSED;
}

gboolean
boards_request_handler_serve (BoardsRoomManager *hall,
                              BoardsPeer *guest,
                              const BoardsRequest *request,
                              GError **error)
{
  if (request->kind >= BOARDS_REQUEST_MOVE)
    return ask_referee (hall, guest, request, error);
  if (request->kind != BOARDS_REQUEST_LEAVE)
    return enter (hall, guest, request, error);

  boards_request_handler_show_out (hall, guest, BOARDS_PRESENCE_LEFT);
  boards_peer_send (guest, "{\"type\":\"left\"}");
  return TRUE;
}

/* While its player was away, another may have come to wait for the same game. */
static gboolean
merge_invitation (BoardsRoomManager *hall, BoardsRoom *room, BoardsPeer *guest)
{
  if (!pair (hall, guest, room->state->rules, room->state->control, room->state->any_clock))
    return FALSE;

  boards_referee_set_presence (room->referee, BOARDS_FIRST_SEAT, BOARDS_PRESENCE_LEFT,
                               g_get_monotonic_time ());
  boards_room_manager_publish (hall, room);
  return TRUE;
}

gboolean
boards_request_handler_resume (BoardsRoomManager *hall,
                               BoardsPeer *guest,
                               const char *token,
                               GError **error)
{
  BoardsSeat seat;
  BoardsRoom *room = boards_room_manager_find_by_token (hall, token, &seat);

  if (room == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_SEAT);

  if (!boards_room_state_has_begun (room->state) && !boards_room_is_private (room) &&
      room->players[seat] == NULL && merge_invitation (hall, room, guest))
    return TRUE;

  boards_referee_set_presence (room->referee, seat, BOARDS_PRESENCE_HERE, catch_up (hall, room));
  boards_room_add_player (room, guest, seat, token);
  boards_room_manager_publish (hall, room);
  return TRUE;
}

void
boards_request_handler_show_out (BoardsRoomManager *hall,
                                 BoardsPeer *guest,
                                 BoardsPresence presence)
{
  BoardsRoom *room = guest->room;
  gboolean was_seated;
  BoardsSeat seat;

  if (room == NULL)
    return;

  was_seated = boards_room_find_seat (room, guest, &seat);
  boards_room_remove (room, guest);

  if (was_seated)
    {
      boards_referee_set_presence (room->referee, seat, presence, catch_up (hall, room));
      boards_room_manager_publish (hall, room);
    }
}
