/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-room.h"

#include "boards-json.h"
#include "boards-listing.h"

BoardsRoom *
boards_room_new (BoardsReferee *referee)
{
  BoardsRoom *self = g_new0 (BoardsRoom, 1);

  self->referee = referee;
  self->state = boards_referee_get_state (referee);
  self->watchers = g_ptr_array_new ();
  self->link.data = self;

  return self;
}

void
boards_room_free (BoardsRoom *self)
{
  if (self->invitee != NULL)
    self->invitee->challenges = g_list_remove (self->invitee->challenges, self);

  while (self->watchers->len > 0)
    boards_room_remove (self, self->watchers->pdata[0]);

  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    {
      if (self->players[seat] != NULL)
        boards_room_remove (self, self->players[seat]);
      g_free (self->hashes[seat]);
    }

  g_ptr_array_unref (self->watchers);
  boards_referee_free (self->referee);
  g_free (self);
}

BoardsActivity
boards_room_get_activity (const BoardsPeer *peer)
{
  const BoardsRoom *room = peer->room;

  if (room != NULL && !boards_room_state_has_begun (room->state))
    return BOARDS_ACTIVITY_WAITING;
  if (room == NULL || !boards_room_state_is_undecided (room->state))
    return BOARDS_ACTIVITY_FREE;

  return room->players[BOARDS_FIRST_SEAT] == peer || room->players[BOARDS_SECOND_SEAT] == peer
             ? BOARDS_ACTIVITY_PLAYING
             : BOARDS_ACTIVITY_WATCHING;
}

static void
send_challenges (BoardsPeer *peer)
{
  g_autoptr (JsonObject) message = boards_json_new_message ("challenges");
  BoardsRoomList list = { 0 };

  for (const GList *l = peer->challenges; l != NULL; l = l->next)
    boards_room_list_add (&list, ((BoardsRoom *) l->data)->state);

  boards_room_list_write (&list, message, "challenges");
  boards_peer_send_object (peer, message);
}

void
boards_room_set_invitee (BoardsRoom *self, BoardsPeer *peer)
{
  if (self->invitee != NULL)
    {
      self->invitee->challenges = g_list_remove (self->invitee->challenges, self);
      send_challenges (self->invitee);
    }

  self->invitee = peer;
  if (peer != NULL)
    {
      peer->challenges = g_list_append (peer->challenges, self);
      send_challenges (peer);
    }
}

gboolean
boards_room_find_seat (BoardsRoom *self, BoardsPeer *peer, BoardsSeat *seat)
{
  *seat = self->players[BOARDS_FIRST_SEAT] == peer ? BOARDS_FIRST_SEAT : BOARDS_SECOND_SEAT;

  return self->players[*seat] == peer;
}

static JsonObject *
enter (BoardsRoom *self, BoardsPeer *peer)
{
  JsonObject *message = boards_json_new_message ("entered");

  peer->room = self;
  json_object_set_string_member (message, "room", self->state->id);

  return message;
}

void
boards_room_add_player (BoardsRoom *self, BoardsPeer *peer, BoardsSeat seat, const char *token)
{
  g_autoptr (JsonObject) message = enter (self, peer);

  if (self->players[seat] != NULL)
    {
      boards_peer_refuse (self->players[seat], BOARDS_NET_ERROR_REPLACED);
      boards_room_remove (self, self->players[seat]);
    }

  self->players[seat] = peer;
  json_object_set_int_member (message, "seat", seat);
  json_object_set_string_member (message, "token", token);
  boards_peer_send_object (peer, message);
}

void
boards_room_add_watcher (BoardsRoom *self, BoardsPeer *peer)
{
  g_autoptr (JsonObject) message = enter (self, peer);

  g_ptr_array_add (self->watchers, peer);
  boards_peer_send_object (peer, message);
}

void
boards_room_remove (BoardsRoom *self, BoardsPeer *peer)
{
  BoardsSeat seat;

  if (boards_room_find_seat (self, peer, &seat))
    self->players[seat] = NULL;
  else
    g_ptr_array_remove_fast (self->watchers, peer);

  peer->room = NULL;
}

void
boards_room_send_state (BoardsRoom *self, BoardsPeer *peer)
{
  g_autofree char *text = boards_room_state_write (self->state);

  boards_peer_send (peer, text);
}

void
boards_room_broadcast (BoardsRoom *self, const char *text)
{
  for (BoardsSeat seat = 0; seat < BOARDS_N_SEATS; seat++)
    if (self->players[seat] != NULL)
      boards_peer_send (self->players[seat], text);

  for (guint i = 0; i < self->watchers->len; i++)
    boards_peer_send (self->watchers->pdata[i], text);
}
