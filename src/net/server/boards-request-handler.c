/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-request-handler.h"

#define MAX_WATCHERS 100

static const BoardsRate peer_guesses = { 5, G_TIME_SPAN_MINUTE / 5 };
static const BoardsRate network_guesses = { 30, G_TIME_SPAN_MINUTE / 30 };
static const BoardsRate challenge_rate = { 10, G_TIME_SPAN_MINUTE / 10 };

/* Updates the clocks, which may have run out since the last sweep. Returns the time. */
static gint64
update_clocks (BoardsRoomManager *rooms, BoardsRoom *room)
{
  gint64 now = g_get_monotonic_time ();

  if (boards_referee_tick (room->referee, now))
    boards_room_manager_publish (rooms, room);

  return now;
}

static void
take_seat (BoardsRoomManager *rooms, BoardsRoom *room, BoardsPeer *peer, BoardsSeat seat)
{
  boards_room_manager_seat (rooms, room, peer, seat);
  boards_room_manager_publish (rooms, room);
}

static gboolean
invite (BoardsRoomManager *rooms, BoardsPeer *peer, const BoardsRequest *request, GError **error)
{
  BoardsRoom *room = boards_room_manager_open_room (rooms, request, NULL, peer->quota, error);

  if (room == NULL)
    return FALSE;

  take_seat (rooms, room, peer, BOARDS_FIRST_SEAT);
  return TRUE;
}

static gboolean
challenge (BoardsRoomManager *rooms, BoardsPeer *peer, const BoardsRequest *request, GError **error)
{
  BoardsPeer *invitee =
      boards_directory_find_peer (boards_room_manager_get_directory (rooms), request->person);
  gint64 now = g_get_monotonic_time ();
  BoardsRoom *room;

  if (invitee == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_PERSON);
  if (invitee == peer || !invitee->has_key ||
      boards_room_get_activity (invitee) == BOARDS_ACTIVITY_PLAYING)
    return boards_net_fail (error, BOARDS_NET_ERROR_UNAVAILABLE);
  if (g_list_length (invitee->challenges) >= BOARDS_MAX_CHALLENGES ||
      boards_rate_limiter_is_empty (&peer->challenges_made, challenge_rate, now))
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_CHALLENGES);

  room = boards_room_manager_open_room (rooms, request, invitee, peer->quota, error);
  if (room == NULL)
    return FALSE;

  boards_rate_limiter_take (&peer->challenges_made, challenge_rate, now);
  take_seat (rooms, room, peer, BOARDS_FIRST_SEAT);
  boards_room_set_invitee (room, invitee);
  return TRUE;
}

/* Seats the peer at the oldest invitation that suits. Returns FALSE if there is none. */
static gboolean
pair (BoardsRoomManager *rooms, BoardsPeer *peer, const BoardsRequest *quick)
{
  BoardsRoom *room = boards_room_manager_find_invitation (rooms, quick);

  if (room == NULL)
    return FALSE;

  boards_referee_adopt (room->referee, quick);
  take_seat (rooms, room, peer, BOARDS_SECOND_SEAT);
  return TRUE;
}

static BoardsRoom *
find_by_code (BoardsRoomManager *rooms, BoardsPeer *peer, const char *code, GError **error)
{
  gint64 now = g_get_monotonic_time ();
  BoardsRoom *room;

  /* Before the code is looked at, or the answer would still tell a right one from a wrong one. */
  if (boards_rate_limiter_is_empty (&peer->guesses, peer_guesses, now) ||
      boards_rate_limiter_is_empty (&peer->quota->guesses, network_guesses, now))
    {
      boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_GUESSES);
      return NULL;
    }

  room = boards_room_manager_find_by_code (rooms, code);
  if (room == NULL)
    {
      boards_rate_limiter_take (&peer->guesses, peer_guesses, now);
      boards_rate_limiter_take (&peer->quota->guesses, network_guesses, now);
      boards_net_fail (error, BOARDS_NET_ERROR_WRONG_CODE);
    }

  return room;
}

static gboolean
join (BoardsRoomManager *rooms, BoardsPeer *peer, BoardsRoom *room, GError **error)
{
  if (boards_room_state_has_begun (room->state))
    return boards_net_fail (error, BOARDS_NET_ERROR_TAKEN);

  /* A friend with the code may wait for a player who is on the way back. */
  if (room->players[BOARDS_FIRST_SEAT] == NULL && !boards_room_is_private (room))
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);
  if (room->invitee != NULL && room->invitee != peer)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);

  boards_room_set_invitee (room, NULL);
  take_seat (rooms, room, peer, BOARDS_SECOND_SEAT);
  return TRUE;
}

static gboolean
watch (BoardsRoomManager *rooms, BoardsPeer *peer, BoardsRoom *room, GError **error)
{
  if (!boards_room_state_has_begun (room->state))
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_BEGUN);
  if (room->watchers->len >= MAX_WATCHERS)
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_MANY_WATCHERS);

  update_clocks (rooms, room);
  boards_room_add_watcher (room, peer);
  boards_room_send_state (room, peer);
  return TRUE;
}

static gboolean
enter (BoardsRoomManager *rooms, BoardsPeer *peer, const BoardsRequest *request, GError **error)
{
  BoardsRoom *room;

  if (peer->room != NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_NOW);

  if (request->kind == BOARDS_REQUEST_QUICK)
    return pair (rooms, peer, request) || invite (rooms, peer, request, error);
  if (request->kind == BOARDS_REQUEST_INVITE)
    return invite (rooms, peer, request, error);
  if (request->kind == BOARDS_REQUEST_CHALLENGE)
    return challenge (rooms, peer, request, error);

  if (request->code[0] != '\0')
    room = find_by_code (rooms, peer, request->code, error);
  else if ((room = boards_room_manager_find_by_id (rooms, request->room)) == NULL)
    boards_net_fail (error, BOARDS_NET_ERROR_NO_ROOM);

  if (room == NULL)
    return FALSE;

  return request->kind == BOARDS_REQUEST_JOIN ? join (rooms, peer, room, error)
                                              : watch (rooms, peer, room, error);
}

static gboolean
handle_seat_request (BoardsRoomManager *rooms,
                     BoardsPeer *peer,
                     const BoardsRequest *request,
                     GError **error)
{
  BoardsRoom *room = peer->room;
  BoardsRuling ruling;
  BoardsSeat seat;

  if (room == NULL || !boards_room_find_seat (room, peer, &seat))
    return boards_net_fail (error, BOARDS_NET_ERROR_NOT_NOW);

  ruling = boards_referee_handle_request (room->referee, seat, request, update_clocks (rooms, room),
                                          error);

  if (ruling == BOARDS_RULING_REPEATED)
    boards_room_send_state (room, peer);

  if (ruling == BOARDS_RULING_ACCEPTED)
    {
      /* Two Robots move faster than the rate allows, and each waits for the other anyway. */
      if (request->kind == BOARDS_REQUEST_MOVE)
        boards_peer_exempt_message (peer);
      boards_room_manager_publish (rooms, room);
    }

  return ruling != BOARDS_RULING_REFUSED;
}

/* A "leave" that was on its way when the player was summoned must not resign the new game. */
static void
leave (BoardsRoomManager *rooms, BoardsPeer *peer, const char *id)
{
  BoardsRoom *room = peer->room;
  BoardsSeat seat;
  gboolean stays = room != NULL && room->state->in_tournament &&
                   boards_room_state_is_undecided (room->state) &&
                   boards_room_find_seat (room, peer, &seat) && !g_str_equal (id, room->state->id);

  if (!stays)
    boards_request_handler_leave_room (rooms, peer, BOARDS_PRESENCE_LEFT);
  boards_peer_send (peer, "{\"type\":\"left\"}");

  if (stays)
    {
      boards_room_remove (room, peer);
      take_seat (rooms, room, peer, seat);
    }
}

gboolean
boards_request_handler_serve (BoardsRoomManager *rooms,
                              BoardsPeer *peer,
                              const BoardsRequest *request,
                              GError **error)
{
  if (request->kind >= BOARDS_REQUEST_MOVE)
    return handle_seat_request (rooms, peer, request, error);
  if (request->kind != BOARDS_REQUEST_LEAVE)
    return enter (rooms, peer, request, error);

  leave (rooms, peer, request->room);
  return TRUE;
}

/* While its player was away, another may have come to wait for the same game. */
static gboolean
merge_invitation (BoardsRoomManager *rooms, BoardsRoom *room, BoardsPeer *peer)
{
  const BoardsRequest quick = {
    .kind = BOARDS_REQUEST_QUICK,
    .rules = room->state->rules,
    .control = room->state->control,
    .any_clock = room->state->any_clock,
    .opening = room->state->opening,
  };

  if (!pair (rooms, peer, &quick))
    return FALSE;

  boards_referee_set_presence (room->referee, BOARDS_FIRST_SEAT, BOARDS_PRESENCE_LEFT,
                               g_get_monotonic_time ());
  boards_room_manager_publish (rooms, room);
  return TRUE;
}

gboolean
boards_request_handler_resume (BoardsRoomManager *rooms,
                               BoardsPeer *peer,
                               const char *token,
                               GError **error)
{
  BoardsSeat seat;
  BoardsRoom *room = boards_room_manager_find_by_token (rooms, token, &seat);

  if (room == NULL)
    return boards_net_fail (error, BOARDS_NET_ERROR_NO_SEAT);

  if (!boards_room_state_has_begun (room->state) && !boards_room_is_private (room) &&
      room->players[seat] == NULL && merge_invitation (rooms, room, peer))
    return TRUE;

  boards_referee_set_presence (room->referee, seat, BOARDS_PRESENCE_HERE,
                               update_clocks (rooms, room));
  boards_room_add_player (room, peer, seat, token);
  boards_room_manager_publish (rooms, room);
  return TRUE;
}

void
boards_request_handler_leave_room (BoardsRoomManager *rooms,
                                   BoardsPeer *peer,
                                   BoardsPresence presence)
{
  BoardsRoom *room = peer->room;
  gboolean was_seated;
  BoardsSeat seat;

  if (room == NULL)
    return;

  was_seated = boards_room_find_seat (room, peer, &seat);
  boards_room_remove (room, peer);

  if (room->invitee != NULL)
    presence = BOARDS_PRESENCE_LEFT;

  if (was_seated)
    {
      boards_referee_set_presence (room->referee, seat, presence, update_clocks (rooms, room));
      boards_room_manager_publish (rooms, room);
    }
}

void
boards_request_handler_summon (BoardsRoomManager *rooms,
                               BoardsPeer *peer,
                               BoardsRoom *room,
                               BoardsSeat seat)
{
  BoardsRoom *old_room = peer->room;

  if (room->players[seat] == peer)
    return;

  if (boards_room_get_activity (peer) == BOARDS_ACTIVITY_PLAYING && !old_room->state->in_tournament)
    {
      boards_room_remove (old_room, peer);
      boards_room_manager_call_off (rooms, old_room, BOARDS_NET_ERROR_CALLED_AWAY);
    }

  boards_request_handler_leave_room (rooms, peer, BOARDS_PRESENCE_LEFT);
  take_seat (rooms, room, peer, seat);
}

void
boards_request_handler_drop_challenges (BoardsRoomManager *rooms, BoardsPeer *peer)
{
  while (peer->challenges != NULL)
    boards_room_manager_call_off (rooms, peer->challenges->data, BOARDS_NET_ERROR_UNAVAILABLE);
}
