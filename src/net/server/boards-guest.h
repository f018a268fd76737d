/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

#include "boards-net-error.h"
#include "boards-quota.h"
#include "boards-request.h"
#include "boards-wire.h"

G_BEGIN_DECLS

typedef struct _BoardsGuest BoardsGuest;
typedef struct _BoardsRoom BoardsRoom;

/* Neither is ever called from within another function of a guest. */
typedef struct
{
  gboolean (*request) (BoardsGuest *guest,
                       const BoardsRequest *request,
                       gpointer data,
                       GError **error);
  void (*gone) (BoardsGuest *guest, gpointer data);
} BoardsGuestFuncs;

/* One WebSocket connection. It keeps the limits on size, rate and backlog, and hands on only the
 * requests that it could read. */
struct _BoardsGuest
{
  BoardsWire *wire;
  char *network;
  gint64 last_heard;
  gboolean is_dismissed;

  /* From its hello */
  char name[BOARDS_NAME_SIZE];
  BoardsQuota *quota; /* NULL until then */
  BoardsBucket guesses;

  BoardsRoom *room; /* Where it plays or watches, or NULL */

  GList lobby_link;   /* Has data if it asked for the lobby */
  guint lobby_serial; /* Of the last listing that it was sent */

  /* Private */
  SoupWebsocketConnection *socket;
  BoardsBucket messages;
  const BoardsGuestFuncs *funcs;
  gpointer data;
};

BoardsGuest *boards_guest_new (SoupWebsocketConnection *socket,
                               BoardsWire *wire,
                               const char *network,
                               const BoardsGuestFuncs *funcs,
                               gpointer data);
void boards_guest_free (BoardsGuest *self);

void boards_guest_send (BoardsGuest *self, const char *text);
void boards_guest_send_object (BoardsGuest *self, JsonObject *message);

/* Sends an error. A fatal one dismisses the guest, which is then gone in a later turn. */
void boards_guest_refuse (BoardsGuest *self, BoardsNetError code);

/* Lets the last message not count towards its rate. */
void boards_guest_excuse_message (BoardsGuest *self);

G_END_DECLS
