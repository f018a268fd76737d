/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

#include "boards-limited-stream.h"
#include "boards-net-error.h"
#include "boards-quota.h"
#include "boards-request.h"

G_BEGIN_DECLS

typedef struct _BoardsPeer BoardsPeer;
typedef struct _BoardsRoom BoardsRoom;

/* None is ever called from within another function of a peer. */
typedef struct
{
  gboolean (*request) (BoardsPeer *peer,
                       const BoardsRequest *request,
                       gpointer data,
                       GError **error);
  /* For a message whose type is not that of a BoardsRequest. */
  gboolean (*command) (BoardsPeer *peer, JsonObject *message, gpointer data, GError **error);
  void (*closed) (BoardsPeer *peer, gpointer data);
} BoardsPeerFuncs;

/* One WebSocket connection. It enforces the limits on size, rate and unsent output, and passes on
 * only valid requests and JSON objects. */
struct _BoardsPeer
{
  BoardsLimitedStream *stream;
  char *network;
  gint64 last_heard;
  gboolean is_closing;

  /* From its hello */
  char person[BOARDS_PERSON_ID_LENGTH + 1];
  char pass[BOARDS_PERSON_ID_LENGTH + 1]; /* The same under any nickname, if it gave a key */
  char name[BOARDS_NAME_SIZE];
  gboolean has_key;
  gboolean is_organizer;
  BoardsQuota *quota; /* NULL until then */
  BoardsRateLimiter guesses;
  BoardsRateLimiter challenges_made;

  BoardsRoom *room;  /* Where it plays or watches, or NULL */
  GList *challenges; /* The rooms that wait for it, oldest first */

  /* Private */
  SoupWebsocketConnection *socket;
  BoardsRateLimiter messages;
  gsize longest_unsent;
  const BoardsPeerFuncs *funcs;
  gpointer data;
};

BoardsPeer *boards_peer_new (SoupWebsocketConnection *socket,
                             BoardsLimitedStream *stream,
                             const char *network,
                             const BoardsPeerFuncs *funcs,
                             gpointer data);
void boards_peer_free (BoardsPeer *self);

void boards_peer_send (BoardsPeer *self, const char *text);
void boards_peer_send_object (BoardsPeer *self, JsonObject *message);

/* Sends an error. A fatal one closes the connection, and `closed` is called later. */
void boards_peer_refuse (BoardsPeer *self, BoardsNetError code);

/* The same, for the command of this type. */
void boards_peer_refuse_command (BoardsPeer *self, const char *type, const GError *error);

/* Whether so much waits to be sent to it that what can wait should. */
gboolean boards_peer_is_behind (BoardsPeer *self);

/* An organizer may send longer messages. */
void boards_peer_make_organizer (BoardsPeer *self);

/* Lets the last message not count towards its rate. */
void boards_peer_exempt_message (BoardsPeer *self);

G_END_DECLS
