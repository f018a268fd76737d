/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#define LISTEN_BACKLOG 4096
#define MAX_ACCEPTS_PER_ITERATION 32

/* Small, so that the output for a slow reader waits where we count it and not in the kernel. */
#define SEND_BUFFER_SIZE 32768

#define ACCEPT_RETRY_MS 100

struct _BoardsListener
{
  GObject parent_instance;

  BoardsConnectionPool *pool;
  GTlsCertificate *certificate;
  gboolean behind_proxy;

  GSocket *socket;
  GSocketAddress *address;
  GSource *source;
  SoupServer *http;
};

enum
{
  UPGRADED,
  STATUS,
  STANDINGS,
  GAMES,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsListener, boards_listener, G_TYPE_OBJECT)

static void start_accepting (BoardsListener *self, gboolean delay_first);

static char *
dup_network_name (GInetAddress *address)
{
  g_autofree char *text = g_inet_address_to_string (address);
  const char *plain = g_str_has_prefix (text, "::ffff:") && strchr (text, '.') != NULL
                          ? text + strlen ("::ffff:")
                          : text;
  const guint8 *bytes = g_inet_address_to_bytes (address);

  if (g_str_equal (plain, "127.0.0.1") || g_str_equal (plain, "::1"))
    return g_strdup (BOARDS_OWN_NETWORK);

  return strchr (plain, ':') == NULL ? g_strdup (plain) : g_base64_encode (bytes, 8);
}

static char *
find_network (BoardsListener *self, SoupServerMessage *message)
{
  GSocketAddress *peer = soup_server_message_get_remote_address (message);
  const char *forwarded = soup_message_headers_get_list (
      soup_server_message_get_request_headers (message), "X-Forwarded-For");

  if (self->behind_proxy && forwarded != NULL)
    {
      /* The proxy adds the last address. The client may have made up the others. */
      const char *comma = strrchr (forwarded, ',');
      g_autofree char *last = g_strdup (comma != NULL ? comma + 1 : forwarded);
      g_autoptr (GInetAddress) address = g_inet_address_new_from_string (g_strstrip (last));

      if (address != NULL)
        return dup_network_name (address);
    }

  return dup_network_name (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
}

static void
respond (SoupServerMessage *message, guint status, const char *type, const char *body)
{
  /* libsoup would cut the body to it, and 3.2 does not check that it fits. */
  soup_message_headers_remove (soup_server_message_get_request_headers (message), "Range");

  soup_server_message_set_status (message, status, NULL);
  soup_server_message_set_response (message, type, SOUP_MEMORY_COPY, body, strlen (body));
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");
}

static void
respond_from_signal (BoardsListener *self,
                     SoupServerMessage *message,
                     guint signal,
                     const char *type)
{
  g_autofree char *body = NULL;

  g_signal_emit (self, signals[signal], 0, &body);
  if (body != NULL)
    respond (message, SOUP_STATUS_OK, type, body);
  else
    respond (message, SOUP_STATUS_SERVICE_UNAVAILABLE, "text/plain",
             "The database cannot be read.\n");
}

/* libsoup would put a stream of its own between the WebSocket and ours, which could then not lower
 * its source's priority. That stream holds nothing: a client waits for our answer to send. */
static void
on_upgraded (BoardsListener *self, SoupServerMessage *upgrade)
{
  g_autoptr (SoupServerMessage) message = g_object_ref (upgrade);
  g_autofree char *network = find_network (self, message);
  GObject *peer = G_OBJECT (soup_server_message_get_remote_address (message));
  g_autoptr (BoardsLimitedStream) stream = g_object_ref (g_object_get_data (peer, "boards-stream"));
  g_autoptr (SoupWebsocketConnection) socket = NULL;

  g_object_unref (soup_server_message_steal_connection (message));
  boards_limited_stream_lower_idle_priority (stream);

  /* With no extension: compression would cost more memory than all the rest of a connection. */
  socket =
      soup_websocket_connection_new (G_IO_STREAM (stream), soup_server_message_get_uri (message),
                                     SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);
  g_signal_emit (self, signals[UPGRADED], 0, socket, stream, network);
}

static void
on_request (SoupServer *http,
            SoupServerMessage *message,
            const char *path,
            GHashTable *query,
            gpointer data)
{
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);
  const char *method = soup_server_message_get_method (message);
  gboolean is_upgrade = soup_message_headers_get_one (headers, "Upgrade") != NULL;

  if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    respond (message, SOUP_STATUS_METHOD_NOT_ALLOWED, "text/plain", "Only GET is answered.\n");
  else if (g_str_equal (path, "/status"))
    respond_from_signal (data, message, STATUS, "application/json");
  else if (!is_upgrade && g_str_equal (path, "/standings"))
    respond_from_signal (data, message, STANDINGS, "application/json");
  else if (!is_upgrade && g_str_equal (path, "/games"))
    respond_from_signal (data, message, GAMES, "text/plain; charset=utf-8");
  else if (!is_upgrade)
    respond (message, SOUP_STATUS_NOT_FOUND, "text/plain",
             "This is a Boards server. To play, open Boards, choose Play Online, then Join.\n");
  /* A browser always sends this header, and a page cannot take it away. */
  else if (soup_message_headers_get_one (headers, "Origin") != NULL)
    respond (message, SOUP_STATUS_FORBIDDEN, "text/plain",
             "Web pages may not connect. Send no Origin header.\n");
  else if (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    g_signal_connect_object (message, "wrote-informational", G_CALLBACK (on_upgraded), data,
                             G_CONNECT_SWAPPED);
}

static void
on_opened (BoardsListener *self, BoardsLimitedStream *stream)
{
  /* libsoup keeps the stream and this address together, and gives back only the address. */
  GSocketAddress *peer = g_object_get_data (G_OBJECT (stream), "boards-peer");

  g_object_set_data (G_OBJECT (peer), "boards-stream", stream);
  soup_server_accept_iostream (self->http, G_IO_STREAM (stream), self->address, peer, NULL);
}

static void
add_connection (BoardsListener *self, GSocket *socket)
{
  g_autoptr (GSocketAddress) peer = g_socket_get_remote_address (socket, NULL);
  g_autofree char *network = NULL;
  gboolean is_shared;
  BoardsLimitedStream *stream;

  if (peer == NULL)
    return;

  network = dup_network_name (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  is_shared = self->behind_proxy || g_str_equal (network, BOARDS_OWN_NETWORK);
  stream = boards_connection_pool_add (self->pool, socket, is_shared ? NULL : network);
  if (stream == NULL)
    return;

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_SIZE, NULL);

  g_object_set_data_full (G_OBJECT (stream), "boards-peer", g_steal_pointer (&peer),
                          g_object_unref);
  g_signal_connect_object (stream, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  boards_limited_stream_open (stream, self->certificate);
}

static gboolean
on_incoming (GSocket *listener, GIOCondition condition, gpointer data)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < MAX_ACCEPTS_PER_ITERATION && error == NULL; i++)
    {
      g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, &error);

      if (socket != NULL)
        add_connection (data, socket);
    }

  /* Out of descriptors, the listener would stay readable and the loop would spin. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    start_accepting (data, TRUE);

  return G_SOURCE_CONTINUE;
}

static gboolean
on_retry (gpointer data)
{
  start_accepting (data, FALSE);
  return G_SOURCE_REMOVE;
}

static void
stop_accepting (BoardsListener *self)
{
  if (self->source != NULL)
    g_source_destroy (self->source);
  g_clear_pointer (&self->source, g_source_unref);
}

static void
start_accepting (BoardsListener *self, gboolean delay_first)
{
  stop_accepting (self);

  self->source = delay_first ? g_timeout_source_new (ACCEPT_RETRY_MS)
                             : g_socket_create_source (self->socket, G_IO_IN, NULL);
  g_source_set_callback (self->source, delay_first ? on_retry : G_SOURCE_FUNC (on_incoming), self,
                         NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
}

static void
boards_listener_finalize (GObject *object)
{
  BoardsListener *self = BOARDS_LISTENER (object);

  stop_accepting (self);
  soup_server_disconnect (self->http);
  g_object_unref (self->http);
  g_clear_object (&self->socket);
  g_clear_object (&self->address);
  g_clear_object (&self->certificate);

  G_OBJECT_CLASS (boards_listener_parent_class)->finalize (object);
}

static void
boards_listener_class_init (BoardsListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_listener_finalize;

  signals[UPGRADED] = g_signal_new ("upgraded", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 3, SOUP_TYPE_WEBSOCKET_CONNECTION,
                                    BOARDS_TYPE_LIMITED_STREAM, G_TYPE_STRING);
  signals[STATUS] = g_signal_new ("status", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_STRING, 0);
  signals[STANDINGS] = g_signal_new ("standings", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_STRING, 0);
  signals[GAMES] = g_signal_new ("games", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_STRING, 0);
}

static void
boards_listener_init (BoardsListener *self)
{
  self->http = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->http, NULL, on_request, self, NULL);
}

BoardsListener *
boards_listener_new (BoardsConnectionPool *pool,
                     GSocketAddress *address,
                     GTlsCertificate *certificate,
                     gboolean behind_proxy,
                     GError **error)
{
  g_autoptr (BoardsListener) self = g_object_new (BOARDS_TYPE_LISTENER, NULL);

  self->pool = pool;
  self->behind_proxy = behind_proxy;
  g_set_object (&self->certificate, certificate);

  self->socket = g_socket_new (g_socket_address_get_family (address), G_SOCKET_TYPE_STREAM,
                               G_SOCKET_PROTOCOL_TCP, error);
  if (self->socket == NULL)
    return NULL;

  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_listen_backlog (self->socket, LISTEN_BACKLOG);
  if (!g_socket_bind (self->socket, address, TRUE, error) || !g_socket_listen (self->socket, error))
    return NULL;

  self->address = g_socket_get_local_address (self->socket, error);
  if (self->address == NULL)
    return NULL;

  start_accepting (self, FALSE);
  return g_steal_pointer (&self);
}

guint16
boards_listener_get_port (BoardsListener *self)
{
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (self->address));
}
