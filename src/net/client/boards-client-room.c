/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-client-private.h"

#include <glib/gi18n-lib.h>

#include "boards-json.h"

/* Takes the room. */
static void
set_room (BoardsClient *self, BoardsRoomState *room)
{
  g_clear_pointer (&self->room, boards_room_state_free);
  self->room = room;
  g_signal_emit_by_name (self, "room-changed");
}

/* A server that does not know openings would ignore the choice, and begin a free game. */
void
boards_client_send_enter_request (BoardsClient *self)
{
  if (!self->welcome.has_club && self->enter_request->kind == BOARDS_REQUEST_CHALLENGE)
    {
      g_clear_pointer (&self->enter_request, g_free);
      boards_client_refuse_outdated (self);
    }
  else if (!self->welcome.has_openings && self->enter_request->opening.kind != BOARDS_OPENING_FREE)
    {
      g_clear_pointer (&self->enter_request, g_free);
      boards_client_refuse (
          self, BOARDS_NET_ERROR_NO_OPENINGS,
          _ ("This server has only free openings. Choose “Free”, or ask its owner to update it."));
    }
  else
    {
      boards_connection_send (self->connection, self->enter_request);
    }
}

static void
take_seat (BoardsClient *self)
{
  if (self->next_token[0] != '\0')
    {
      g_strlcpy (self->hello.token, self->next_token, sizeof self->hello.token);
      g_clear_pointer (&self->enter_request, g_free);
    }

  self->seat = self->next_seat;
  self->next_token[0] = '\0';
}

gboolean
boards_client_receive_entered (BoardsClient *self, JsonObject *message)
{
  if (self->n_leaves > 0)
    return TRUE;

  self->next_seat = BOARDS_FIRST_SEAT;

  if (json_object_has_member (message, "token") &&
      (!boards_json_read_hex (message, "token", BOARDS_TOKEN_LENGTH, self->next_token, NULL) ||
       !boards_json_read_number (message, "seat", BOARDS_SECOND_SEAT, &self->next_seat, NULL)))
    return FALSE;

  /* A match that is shown keeps its seat until the state of the next room has come. */
  if (self->room == NULL || !boards_room_state_has_begun (self->room))
    take_seat (self);

  return TRUE;
}

gboolean
boards_client_receive_room (BoardsClient *self, JsonObject *message)
{
  BoardsRoomState *room;

  if (self->n_leaves > 0)
    return TRUE;

  room = boards_room_state_read (message, NULL);
  if (room == NULL)
    return FALSE;

  take_seat (self);
  set_room (self, room);
  return TRUE;
}

void
boards_client_receive_left (BoardsClient *self)
{
  if (self->n_leaves == 0)
    return;

  self->hello.token[0] = '\0';
  self->n_leaves--;
}

gboolean
boards_client_receive_room_error (BoardsClient *self, const GError *error)
{
  if (self->n_leaves > 0)
    return FALSE;

  /* Without a seat, the only other request that can have failed is the one to enter. */
  if (boards_net_error_ends_room (error) || self->hello.token[0] == '\0')
    {
      self->hello.token[0] = '\0';
      g_clear_pointer (&self->enter_request, g_free);
      set_room (self, NULL);
    }

  return TRUE;
}

void
boards_client_repeat_leave (BoardsClient *self)
{
  self->n_leaves = MIN (self->n_leaves, 1);
  if (self->n_leaves > 0)
    boards_connection_send (self->connection, &self->leave);
}

void
boards_client_enter (BoardsClient *self, const BoardsRequest *request)
{
  g_return_if_fail (!boards_client_is_engaged (self));

  self->enter_request = g_memdup2 (request, sizeof *request);
  if (self->status == BOARDS_CLIENT_CONNECTED)
    boards_client_send_enter_request (self);
}

void
boards_client_leave (BoardsClient *self)
{
  if (!boards_client_is_engaged (self))
    return;

  g_clear_pointer (&self->enter_request, g_free);
  self->n_leaves++;

  /* It names the room, since the server may just have seated the player at a tournament's game. */
  self->leave = (BoardsRequest){ BOARDS_REQUEST_LEAVE };
  if (self->room != NULL)
    g_strlcpy (self->leave.room, self->room->id, sizeof self->leave.room);

  self->next_token[0] = '\0';
  boards_client_send (self, &self->leave);
  set_room (self, NULL);
}

gboolean
boards_client_is_engaged (BoardsClient *self)
{
  return self->enter_request != NULL || boards_client_get_token (self) != NULL;
}

gboolean
boards_client_is_leaving (BoardsClient *self)
{
  return self->n_leaves > 0;
}

const BoardsRoomState *
boards_client_get_room (BoardsClient *self)
{
  return self->room;
}

const char *
boards_client_get_token (BoardsClient *self)
{
  return self->hello.token[0] != '\0' && self->n_leaves == 0 ? self->hello.token : NULL;
}

BoardsSeat
boards_client_get_seat (BoardsClient *self)
{
  return self->seat;
}
