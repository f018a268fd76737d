/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#define LISTEN_BACKLOG 4096
#define MAX_ACCEPTS_PER_TURN 32

/* Small, so that the backlog of a slow reader is ours to count and not the kernel's. */
#define SEND_BUFFER_SIZE 32768

#define REST_AFTER_FAILURE_MS 100

struct _BoardsListener
{
  GObject parent_instance;

  BoardsConnectionPool *switchboard;
  GTlsCertificate *certificate;
  gboolean behind_proxy;

  GSocket *listener;
  GSocketAddress *address;
  GSource *source;
  SoupServer *http;
};

enum
{
  ARRIVED,
  STATUS,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsListener, boards_listener, G_TYPE_OBJECT)

static void wait_for_callers (BoardsListener *self, gboolean rest_first);

static char *
name_network (GInetAddress *address)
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
        return name_network (address);
    }

  return name_network (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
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

/* libsoup would put a stream of its own between the WebSocket and the wire, and the wire could then
 * not park its source. That stream holds nothing: a client waits for our answer before it sends. */
static void
on_upgraded (BoardsListener *self, SoupServerMessage *upgrade)
{
  g_autoptr (SoupServerMessage) message = g_object_ref (upgrade);
  g_autofree char *network = find_network (self, message);
  GObject *peer = G_OBJECT (soup_server_message_get_remote_address (message));
  g_autoptr (BoardsLimitedStream) wire = g_object_ref (g_object_get_data (peer, "boards-wire"));
  g_autoptr (SoupWebsocketConnection) socket = NULL;

  g_object_unref (soup_server_message_steal_connection (message));
  boards_limited_stream_park (wire);

  /* With no extension: compression would cost more memory than all the rest of a connection. */
  socket = soup_websocket_connection_new (G_IO_STREAM (wire), soup_server_message_get_uri (message),
                                          SOUP_WEBSOCKET_CONNECTION_SERVER, NULL, NULL, NULL);
  g_signal_emit (self, signals[ARRIVED], 0, socket, wire, network);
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
  g_autofree char *status = NULL;

  if (method != SOUP_METHOD_GET && method != SOUP_METHOD_HEAD)
    respond (message, SOUP_STATUS_METHOD_NOT_ALLOWED, "text/plain", "Only GET is answered.\n");
  else if (g_str_equal (path, "/status"))
    {
      g_signal_emit (data, signals[STATUS], 0, &status);
      respond (message, SOUP_STATUS_OK, "application/json", status);
    }
  else if (soup_message_headers_get_one (headers, "Upgrade") == NULL)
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
on_opened (BoardsListener *self, BoardsLimitedStream *wire)
{
  /* libsoup keeps the stream and this address together, and gives back only the address. */
  GSocketAddress *peer = g_object_get_data (G_OBJECT (wire), "boards-peer");

  g_object_set_data (G_OBJECT (peer), "boards-wire", wire);
  soup_server_accept_iostream (self->http, G_IO_STREAM (wire), self->address, peer, NULL);
}

static void
take_call (BoardsListener *self, GSocket *socket)
{
  g_autoptr (GSocketAddress) peer = g_socket_get_remote_address (socket, NULL);
  g_autofree char *network = NULL;
  gboolean is_shared;
  BoardsLimitedStream *wire;

  if (peer == NULL)
    return;

  network = name_network (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (peer)));
  is_shared = self->behind_proxy || g_str_equal (network, BOARDS_OWN_NETWORK);
  wire = boards_connection_pool_connect (self->switchboard, socket, is_shared ? NULL : network);
  if (wire == NULL)
    return;

  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_SIZE, NULL);

  g_object_set_data_full (G_OBJECT (wire), "boards-peer", g_steal_pointer (&peer), g_object_unref);
  g_signal_connect_object (wire, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  boards_limited_stream_open (wire, self->certificate);
}

static gboolean
on_callers (GSocket *listener, GIOCondition condition, gpointer data)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < MAX_ACCEPTS_PER_TURN && error == NULL; i++)
    {
      g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, &error);

      if (socket != NULL)
        take_call (data, socket);
    }

  /* Out of descriptors, the listener would stay readable and the loop would spin. */
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    wait_for_callers (data, TRUE);

  return G_SOURCE_CONTINUE;
}

static gboolean
on_rested (gpointer data)
{
  wait_for_callers (data, FALSE);
  return G_SOURCE_REMOVE;
}

static void
stop_waiting (BoardsListener *self)
{
  if (self->source != NULL)
    g_source_destroy (self->source);
  g_clear_pointer (&self->source, g_source_unref);
}

static void
wait_for_callers (BoardsListener *self, gboolean rest_first)
{
  stop_waiting (self);

  self->source = rest_first ? g_timeout_source_new (REST_AFTER_FAILURE_MS)
                            : g_socket_create_source (self->listener, G_IO_IN, NULL);
  g_source_set_callback (self->source, rest_first ? on_rested : G_SOURCE_FUNC (on_callers), self,
                         NULL);
  g_source_attach (self->source, g_main_context_get_thread_default ());
}

static void
boards_listener_finalize (GObject *object)
{
  BoardsListener *self = BOARDS_LISTENER (object);

  stop_waiting (self);
  soup_server_disconnect (self->http);
  g_object_unref (self->http);
  g_clear_object (&self->listener);
  g_clear_object (&self->address);
  g_clear_object (&self->certificate);

  G_OBJECT_CLASS (boards_listener_parent_class)->finalize (object);
}

static void
boards_listener_class_init (BoardsListenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_listener_finalize;

  signals[ARRIVED] = g_signal_new ("arrived", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 3, SOUP_TYPE_WEBSOCKET_CONNECTION,
                                   BOARDS_TYPE_LIMITED_STREAM, G_TYPE_STRING);
  signals[STATUS] = g_signal_new ("status", BOARDS_TYPE_LISTENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_STRING, 0);
}

static void
boards_listener_init (BoardsListener *self)
{
  self->http = soup_server_new (NULL, NULL);
  soup_server_add_handler (self->http, NULL, on_request, self, NULL);
}

BoardsListener *
boards_listener_new (BoardsConnectionPool *switchboard,
                     GSocketAddress *address,
                     GTlsCertificate *certificate,
                     gboolean behind_proxy,
                     GError **error)
{
  g_autoptr (BoardsListener) self = g_object_new (BOARDS_TYPE_LISTENER, NULL);

  self->switchboard = switchboard;
  self->behind_proxy = behind_proxy;
  g_set_object (&self->certificate, certificate);

  self->listener = g_socket_new (g_socket_address_get_family (address), G_SOCKET_TYPE_STREAM,
                                 G_SOCKET_PROTOCOL_TCP, error);
  if (self->listener == NULL)
    return NULL;

  g_socket_set_blocking (self->listener, FALSE);
  g_socket_set_listen_backlog (self->listener, LISTEN_BACKLOG);
  if (!g_socket_bind (self->listener, address, TRUE, error) ||
      !g_socket_listen (self->listener, error))
    return NULL;

  self->address = g_socket_get_local_address (self->listener, error);
  if (self->address == NULL)
    return NULL;

  wait_for_callers (self, FALSE);
  return g_steal_pointer (&self);
}

guint16
boards_listener_get_port (BoardsListener *self)
{
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (self->address));
}
