/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-request.h"

#include "boards-json.h"
#include "boards-net-error.h"

static const char *const types[] = {
  [BOARDS_REQUEST_HELLO] = "hello",
  [BOARDS_REQUEST_PING] = "ping",
  [BOARDS_REQUEST_LOBBY] = "lobby",
  [BOARDS_REQUEST_LEAVE] = "leave",
  [BOARDS_REQUEST_QUICK] = "quick",
  [BOARDS_REQUEST_INVITE] = "invite",
  [BOARDS_REQUEST_CHALLENGE] = "challenge",
  [BOARDS_REQUEST_JOIN] = "join",
  [BOARDS_REQUEST_WATCH] = "watch",
  [BOARDS_REQUEST_MOVE] = "move",
  [BOARDS_REQUEST_RESIGN] = "resign",
  [BOARDS_REQUEST_OFFER_DRAW] = "offer-draw",
  [BOARDS_REQUEST_ACCEPT_DRAW] = "accept-draw",
  [BOARDS_REQUEST_DECLINE_DRAW] = "decline-draw",
  [BOARDS_REQUEST_READY] = "ready",
  [BOARDS_REQUEST_CLAIM] = "claim",
};

static gboolean
read_kind (BoardsRequest *self, JsonObject *message, GError **error)
{
  const char *type = boards_json_get_string (message, "type");

  for (self->kind = 0; self->kind < G_N_ELEMENTS (types); self->kind++)
    if (g_strcmp0 (types[self->kind], type) == 0)
      return TRUE;

  return boards_net_fail_member (error, "type");
}

static gboolean
read_hello (BoardsRequest *self, JsonObject *message, GError **error)
{
  guint version;

  if (!boards_json_read_number (message, "version", G_MAXUINT, &version, NULL) ||
      version != BOARDS_PROTOCOL_VERSION)
    return boards_net_fail (error, BOARDS_NET_ERROR_VERSION);

  return boards_json_read_name (message, self->name, error) &&
         (!json_object_has_member (message, "token") ||
          boards_json_read_hex (message, "token", BOARDS_TOKEN_LENGTH, self->token, error));
}

static gboolean
read_round (BoardsRequest *self, JsonObject *message, GError **error)
{
  return boards_json_read_number (message, "match", G_MAXINT, &self->match, error) &&
         boards_json_read_number (message, "round", G_MAXINT, &self->round, error);
}

static gboolean
read_move (BoardsRequest *self, JsonObject *message, GError **error)
{
  const char *move = boards_json_get_string (message, "move");

  if (move == NULL || strlen (move) > BOARDS_MAX_MOVE_TEXT)
    return boards_net_fail_member (error, "move");

  g_strlcpy (self->move, move, sizeof self->move);
  return boards_json_read_number (message, "ply", G_MAXINT, &self->ply, error);
}

gboolean
boards_request_read (BoardsRequest *self, const char *text, gsize length, GError **error)
{
  g_autoptr (JsonObject) message = NULL;

  *self = (BoardsRequest){ 0 };
  if (length > BOARDS_MAX_REQUEST_SIZE)
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_BIG);

  message = boards_json_read (text, length, error);
  if (message == NULL || !read_kind (self, message, error))
    return FALSE;

  switch (self->kind)
    {
    case BOARDS_REQUEST_HELLO:
      return read_hello (self, message, error);

    case BOARDS_REQUEST_QUICK:
    case BOARDS_REQUEST_INVITE:
      self->any_clock = !json_object_has_member (message, "clock");
      return boards_json_read_game (message, &self->rules, &self->control, error) &&
             boards_json_read_opening (message, self->rules, &self->opening, error);

    case BOARDS_REQUEST_JOIN:
    case BOARDS_REQUEST_WATCH:
      return json_object_has_member (message, "code")
                 ? boards_json_read_code (message, self->code, error)
                 : boards_json_read_hex (message, "room", BOARDS_ROOM_ID_LENGTH, self->room, error);

    case BOARDS_REQUEST_MOVE:
      return read_round (self, message, error) && read_move (self, message, error);

    default:
      return self->kind < BOARDS_REQUEST_MOVE || read_round (self, message, error);
    }
}

static void
set_unless_empty (JsonObject *message, const char *name, const char *text)
{
  if (*text != '\0')
    json_object_set_string_member (message, name, text);
}

char *
boards_request_write (const BoardsRequest *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message (types[self->kind]);

  if (self->kind == BOARDS_REQUEST_HELLO)
    json_object_set_int_member (message, "version", BOARDS_PROTOCOL_VERSION);
  if (self->rules != NULL)
    boards_json_set_game (message, self->rules, self->any_clock ? NULL : &self->control);
  boards_json_set_opening (message, self->opening);

  set_unless_empty (message, "name", self->name);
  set_unless_empty (message, "token", self->token);
  set_unless_empty (message, "room", self->room);
  set_unless_empty (message, "code", self->code);

  if (self->kind >= BOARDS_REQUEST_MOVE)
    {
      json_object_set_int_member (message, "match", self->match);
      json_object_set_int_member (message, "round", self->round);
    }

  if (self->kind == BOARDS_REQUEST_MOVE)
    {
      json_object_set_int_member (message, "ply", self->ply);
      json_object_set_string_member (message, "move", self->move);
    }

  return boards_json_write (message);
}
