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

  if (json_object_has_member (message, "secret"))
    {
      const char *secret = boards_json_read_text (message, "secret", BOARDS_MAX_SECRET_SIZE, error);

      if (secret == NULL)
        return FALSE;
      g_strlcpy (self->secret, secret, sizeof self->secret);
    }

  return boards_json_read_name (message, self->name, error) &&
         boards_json_read_optional_hex (message, "token", BOARDS_TOKEN_LENGTH, self->token,
                                        error) &&
         boards_json_read_optional_hex (message, "key", BOARDS_TOKEN_LENGTH, self->key, error);
}

static gboolean
read_game (BoardsRequest *self, JsonObject *message, GError **error)
{
  self->any_clock = !json_object_has_member (message, "clock");

  return boards_json_read_game (message, &self->rules, &self->control, error) &&
         boards_json_read_opening (message, self->rules, &self->opening, error);
}

static gboolean
read_own_room (BoardsRequest *self, JsonObject *message, GError **error)
{
  return boards_json_read_optional_hex (message, "room", BOARDS_ROOM_ID_LENGTH, self->room, error);
}

static gboolean
read_round (BoardsRequest *self, JsonObject *message, GError **error)
{
  return boards_json_read_number (message, "match", G_MAXINT, &self->match, error) &&
         boards_json_read_number (message, "round", G_MAXINT, &self->round, error) &&
         read_own_room (self, message, error);
}

static gboolean
read_move (BoardsRequest *self, JsonObject *message, GError **error)
{
  const char *move = boards_json_read_text (message, "move", BOARDS_MAX_MOVE_TEXT, error);

  if (move == NULL)
    return FALSE;

  g_strlcpy (self->move, move, sizeof self->move);
  return boards_json_read_number (message, "ply", G_MAXINT, &self->ply, error);
}

gboolean
boards_request_has_type (JsonObject *message)
{
  BoardsRequest request;

  return read_kind (&request, message, NULL);
}

gboolean
boards_request_read (BoardsRequest *self, JsonObject *message, GError **error)
{
  *self = (BoardsRequest){ 0 };
  if (!read_kind (self, message, error))
    return FALSE;

  switch (self->kind)
    {
    case BOARDS_REQUEST_HELLO:
      return read_hello (self, message, error);

    case BOARDS_REQUEST_QUICK:
    case BOARDS_REQUEST_INVITE:
      return read_game (self, message, error);

    case BOARDS_REQUEST_CHALLENGE:
      return read_game (self, message, error) &&
             boards_json_read_hex (message, "person", BOARDS_PERSON_ID_LENGTH, self->person, error);

    case BOARDS_REQUEST_LEAVE:
      return read_own_room (self, message, error);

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

char *
boards_request_write (const BoardsRequest *self)
{
  g_autoptr (JsonObject) message = boards_json_new_message (types[self->kind]);

  if (self->kind == BOARDS_REQUEST_HELLO)
    json_object_set_int_member (message, "version", BOARDS_PROTOCOL_VERSION);
  if (self->rules != NULL)
    boards_json_set_game (message, self->rules, self->any_clock ? NULL : &self->control);
  boards_json_set_opening (message, self->opening);

  boards_json_set_unless_empty (message, "name", self->name);
  boards_json_set_unless_empty (message, "token", self->token);
  boards_json_set_unless_empty (message, "key", self->key);
  boards_json_set_unless_empty (message, "secret", self->secret);
  boards_json_set_unless_empty (message, "person", self->person);
  boards_json_set_unless_empty (message, "room", self->room);
  boards_json_set_unless_empty (message, "code", self->code);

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
