/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The client's end of a WebSocket on loopback. It knows only the frames that boards-server sends,
 * and costs far less than libsoup's, so that one thread can hold ten thousand. */
typedef struct _WebSocket WebSocket;

/* `text` is NULL once, when the connection has opened. */
typedef gboolean (*WebSocketFunc) (const char *text, gsize length, gpointer data, GError **error);

WebSocket *web_socket_new (guint16 port, GError **error);
void web_socket_free (WebSocket *self);

int web_socket_get_fd (WebSocket *self);

/* All that it has read, frames' headers included. */
guint64 web_socket_count_bytes (WebSocket *self);

gboolean web_socket_send (WebSocket *self, const char *text, GError **error);

/* Reads once, and calls `func` for each complete message. The end of the stream is an error. */
gboolean web_socket_receive (WebSocket *self, WebSocketFunc func, gpointer data, GError **error);

G_END_DECLS
