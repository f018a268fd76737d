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

/* Neither is ever called from within another function of a peer. */
typedef struct
{
  gboolean (*request) (BoardsPeer *peer,
                       const BoardsRequest *request,
                       gpointer data,
                       GError **error);
  void (*closed) (BoardsPeer *peer, gpointer data);
} BoardsPeerFuncs;

/* One WebSocket connection. It enforces the limits on size, rate and unsent output, and passes on
 * only valid requests. */
struct _BoardsPeer
{
  BoardsLimitedStream *stream;
  char *network;
  gint64 last_heard;
  gboolean is_closing;

  /* From its hello */
  char name[BOARDS_NAME_SIZE];
  BoardsQuota *quota; /* NULL until then */
  BoardsRateLimiter guesses;

  BoardsRoom *room; /* Where it plays or watches, or NULL */

  GList lobby_link;   /* Has data if it asked for the lobby */
  guint lobby_serial; /* Of the last listing that it was sent */

  /* Private */
  SoupWebsocketConnection *socket;
  BoardsRateLimiter messages;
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

/* Lets the last message not count towards its rate. */
void boards_peer_exempt_message (BoardsPeer *self);

G_END_DECLS
