/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <libsoup/soup.h>

#include "boards-connection-pool.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LISTENER (boards_listener_get_type ())
G_DECLARE_FINAL_TYPE (BoardsListener, boards_listener, BOARDS, LISTENER, GObject)

/* Listens, and answers HTTP until a connection has become a WebSocket.
 *
 *   void "upgraded" (SoupWebsocketConnection *, BoardsLimitedStream *, const char *network)
 *
 *   char *"status" (), char *"standings" (), char *"games" ()  Return what GET of that path gives.
 *
 * A network is what limits are counted by: an IPv4 address, or the first half of an IPv6 one. */

/* The network of this computer's own programs. */
#define BOARDS_OWN_NETWORK "localhost"

/* `certificate` may be NULL. Behind a proxy, its X-Forwarded-For header gives the network. */
BoardsListener *boards_listener_new (BoardsConnectionPool *pool,
                                     GSocketAddress *address,
                                     GTlsCertificate *certificate,
                                     gboolean behind_proxy,
                                     GError **error);

guint16 boards_listener_get_port (BoardsListener *self);

G_END_DECLS
