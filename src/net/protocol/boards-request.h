/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "boards-protocol.h"

G_BEGIN_DECLS

#define BOARDS_MAX_MOVE_TEXT 63

typedef enum
{
  BOARDS_REQUEST_HELLO,
  BOARDS_REQUEST_PING,
  BOARDS_REQUEST_LOBBY,
  BOARDS_REQUEST_LEAVE,

  /* To enter a room */
  BOARDS_REQUEST_QUICK,
  BOARDS_REQUEST_INVITE,
  BOARDS_REQUEST_CHALLENGE,
  BOARDS_REQUEST_JOIN,
  BOARDS_REQUEST_WATCH,

  /* From a seat. Each names its match and round, so that a late copy does nothing. */
  BOARDS_REQUEST_MOVE,
  BOARDS_REQUEST_RESIGN,
  BOARDS_REQUEST_OFFER_DRAW,
  BOARDS_REQUEST_ACCEPT_DRAW,
  BOARDS_REQUEST_DECLINE_DRAW,
  BOARDS_REQUEST_READY,
  BOARDS_REQUEST_CLAIM, /* Wins the match against an opponent who has been idle for too long */
} BoardsRequestKind;

/* A message from a client. A plain value, whose texts are empty where they do not apply. */
typedef struct
{
  BoardsRequestKind kind;

  /* Hello */
  char name[BOARDS_NAME_SIZE];
  char token[BOARDS_TOKEN_LENGTH + 1];
  char key[BOARDS_TOKEN_LENGTH + 1];
  char secret[BOARDS_MAX_SECRET_SIZE + 1];

  /* Quick, invite and challenge */
  char person[BOARDS_PERSON_ID_LENGTH + 1]; /* Whom to challenge */
  BoardsRules *rules;
  BoardsTimeControl control;
  gboolean any_clock;
  BoardsOpeningChoice opening;

  /* Join and watch have one of these. A leave, or a request from a seat, may name its room. */
  char room[BOARDS_ROOM_ID_LENGTH + 1];
  char code[BOARDS_CODE_LENGTH + 1];

  /* From a seat. Matches, rounds and plies count from 0. */
  guint match;
  guint round;
  guint ply;
  char move[BOARDS_MAX_MOVE_TEXT + 1];
} BoardsRequest;

/* Whether a message's type is that of a BoardsRequest. Any other is a command, or unknown. */
gboolean boards_request_has_type (JsonObject *message);

/* The error is one that the server can send. */
gboolean boards_request_read (BoardsRequest *self, JsonObject *message, GError **error);

char *boards_request_write (const BoardsRequest *self);

G_END_DECLS
