/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-listing.h"
#include "boards-net-error.h"
#include "boards-request.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_CLIENT (boards_client_get_type ())
G_DECLARE_FINAL_TYPE (BoardsClient, boards_client, BOARDS, CLIENT, GObject)

typedef enum
{
  BOARDS_CLIENT_CONNECTING,
  BOARDS_CLIENT_CONNECTED,
  BOARDS_CLIENT_RECONNECTING,
  BOARDS_CLIENT_FAILED, /* It does not try again. */
} BoardsClientStatus;

/* A player's client of one server. After a lost connection it reconnects by itself, and returns to
 * the lobby, the seat or the game that it was watching.
 *
 *   void "status-changed"  ()
 *   void "listing-changed" ()
 *   void "room-changed"    ()               It has another room, a new state, or no room.
 *   void "refused"         (GError *error)  A request was refused, and the connection stays.
 *   void "organizer-changed" ()
 *   void "message"         (JsonObject *)   One that it does not read, with its type as detail. */

/* `token` is that of a seat to go back to, or NULL. Without one, it fails if its first connection
 * does. `name` has to be one that boards_name_parse() gave. */
BoardsClient *boards_client_new (GUri *address, const char *name, const char *token);

/* Call it before the main loop runs again. With the same `seed` and nickname, a later client is the
 * same person to this server. Without a call, that lasts only as long as the client. */
void boards_client_set_identity (BoardsClient *self, const char *seed);

BoardsClientStatus boards_client_get_status (BoardsClient *self);

/* Why it is reconnecting or has failed, or NULL. */
const GError *boards_client_get_error (BoardsClient *self);

/* How long the server lets a player stay away. */
guint boards_client_get_away_seconds (BoardsClient *self);

/* Whether the server has people, challenges, claims, tournaments and homework. If not, a request
 * for one is refused with BOARDS_NET_ERROR_OUTDATED. */
gboolean boards_client_has_club (BoardsClient *self);

/* How long a player may keep the other waiting, or 0 if the server has no such rule. */
guint boards_client_get_idle_seconds (BoardsClient *self);

/* The player's id, which is empty if the server gave none, and the name that others see. */
const char *boards_client_get_person (BoardsClient *self);
const char *boards_client_get_name (BoardsClient *self);

/* Whether the server has a secret that an organizer could give. */
gboolean boards_client_can_organize (BoardsClient *self);

/* Gives the secret, now and on each later connection, until it is refused. Before the first
 * connection, it also opens a room that is closed to newcomers. */
void boards_client_organize (BoardsClient *self, const char *secret);
gboolean boards_client_is_organizer (BoardsClient *self);

void boards_client_follow_lobby (BoardsClient *self);
const BoardsListing *boards_client_get_listing (BoardsClient *self);

/* Sends a request to enter a room, now or once it is connected. If it names an opening and the
 * server has none, it is refused without being sent. */
void boards_client_enter (BoardsClient *self, const BoardsRequest *request);

/* It is out of its room at once, and the server is told as soon as it can be. */
void boards_client_leave (BoardsClient *self);

/* Whether it has a room, has asked for one or is on the way back to one. */
gboolean boards_client_is_engaged (BoardsClient *self);

/* Whether the server is yet to confirm that it has left. */
gboolean boards_client_is_leaving (BoardsClient *self);

/* The last state that the server sent, or NULL. */
const BoardsRoomState *boards_client_get_room (BoardsClient *self);

/* The token of its seat, or NULL if it has none. */
const char *boards_client_get_token (BoardsClient *self);

/* A watcher has the first. */
BoardsSeat boards_client_get_seat (BoardsClient *self);

/* Goes up with each connection. What was sent on an earlier one may not have arrived. */
guint boards_client_get_connection (BoardsClient *self);

/* Sends a request from its seat. It is dropped if there is no connection. */
void boards_client_send (BoardsClient *self, const BoardsRequest *request);

/* Sends a request that is no BoardsRequest. It is refused, and this returns FALSE, if there is no
 * connection or the server is outdated. */
gboolean boards_client_command (BoardsClient *self, JsonObject *message);

/* Emits "refused" for a request that was not sent. */
void boards_client_refuse (BoardsClient *self, BoardsNetError code, const char *sentence);

/* Asks for a topic's messages, or stops them, on this connection and on later ones. */
void boards_client_follow (BoardsClient *self, const char *topic, gboolean follow);

/* Fails without retrying, because the server sent what this version cannot understand. */
void boards_client_give_up (BoardsClient *self);

G_END_DECLS
