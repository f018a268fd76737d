/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-client.h"
#include "boards-connection.h"
#include "boards-welcome.h"

G_BEGIN_DECLS

/* Shared by boards-client.c (the connection and what comes in), boards-client-room.c (entering and
 * leaving) and boards-client-club.c (commands and topics). */

struct _BoardsClient
{
  GObject parent_instance;

  GUri *address;
  BoardsRequest hello; /* With the seat's token, until the server has confirmed a leave */

  BoardsClientStatus status;
  GError *error;
  BoardsConnection *connection;
  guint n_connections;
  gint64 connected_at;
  guint retry_source;
  guint delay;
  BoardsWelcome welcome;

  gboolean follows_lobby;
  BoardsListing listing;
  GPtrArray *topics; /* Interned */

  BoardsRequest *enter_request; /* Unanswered, or to be repeated by a watcher */
  guint n_leaves; /* Unconfirmed. Until they are, room messages are about the old room. */
  BoardsRequest leave;
  BoardsSeat seat;
  guint next_seat; /* With `next_token`, from the last "entered" */
  char next_token[BOARDS_TOKEN_LENGTH + 1];
  BoardsRoomState *room;
};

/* Each new connection needs these again. */
void boards_client_repeat_leave (BoardsClient *self);
void boards_client_repeat_topics (BoardsClient *self);
void boards_client_send_enter_request (BoardsClient *self);

/* The first two return FALSE if the message cannot be read. */
gboolean boards_client_receive_entered (BoardsClient *self, JsonObject *message);
gboolean boards_client_receive_room (BoardsClient *self, JsonObject *message);
void boards_client_receive_left (BoardsClient *self);

/* Returns FALSE if the error is about a room that it has left. */
gboolean boards_client_receive_room_error (BoardsClient *self, const GError *error);

/* Emits "refused" for what a server with no club cannot do. */
void boards_client_refuse_outdated (BoardsClient *self);

G_END_DECLS
