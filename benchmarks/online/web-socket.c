/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "web-socket.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#define WHOLE_TEXT 0x81
#define MASKED 0x80
#define TWO_BYTE_LENGTH 126

static const char greeting[] = "GET / HTTP/1.1\r\n"
                               "Host: localhost\r\n"
                               "Connection: Upgrade\r\n"
                               "Upgrade: websocket\r\n"
                               "Sec-WebSocket-Version: 13\r\n"
                               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
                               "\r\n";

struct _WebSocket
{
  GSocket *socket;
  GString *unread;
  guint64 n_bytes;
  gboolean is_open;
};

static gboolean
fail (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
  return FALSE;
}

/* Requests are small and few, so a socket that cannot take one whole is a failure. */
static gboolean
write_bytes (WebSocket *self, const char *bytes, gsize length, GError **error)
{
  gssize n_sent = g_socket_send (self->socket, bytes, length, NULL, error);

  return n_sent >= 0 && ((gsize) n_sent == length || fail (error, "The server stopped reading."));
}

WebSocket *
web_socket_new (guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  g_autoptr (GSocket) socket =
      g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, error);
  WebSocket *self;

  if (socket == NULL || !g_socket_connect (socket, address, NULL, error) ||
      !g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, error))
    return NULL;

  g_socket_set_blocking (socket, FALSE);
  self = g_new (WebSocket, 1);
  *self = (WebSocket){ g_steal_pointer (&socket), g_string_new (NULL) };

  if (write_bytes (self, greeting, strlen (greeting), error))
    return self;

  web_socket_free (self);
  return NULL;
}

void
web_socket_free (WebSocket *self)
{
  g_object_unref (self->socket);
  g_string_free (self->unread, TRUE);
  g_free (self);
}

int
web_socket_get_fd (WebSocket *self)
{
  return g_socket_get_fd (self->socket);
}

guint64
web_socket_count_bytes (WebSocket *self)
{
  return self->n_bytes;
}

gboolean
web_socket_send (WebSocket *self, const char *text, GError **error)
{
  static const guint8 mask[] = { 0x42, 0x52, 0x44, 0x53 };
  g_autoptr (GString) frame = g_string_new (NULL);
  gsize length = strlen (text);

  g_string_append_c (frame, WHOLE_TEXT);
  g_string_append_c (frame, MASKED | MIN (length, TWO_BYTE_LENGTH));
  if (length >= TWO_BYTE_LENGTH)
    {
      g_string_append_c (frame, length >> 8);
      g_string_append_c (frame, length);
    }

  g_string_append_len (frame, (const char *) mask, sizeof mask);
  for (gsize i = 0; i < length; i++)
    g_string_append_c (frame, text[i] ^ mask[i % sizeof mask]);

  return write_bytes (self, frame->str, frame->len, error);
}

static gboolean
read_answer (WebSocket *self, WebSocketFunc func, gpointer data, GError **error)
{
  const char *end = strstr (self->unread->str, "\r\n\r\n");

  if (end == NULL)
    return TRUE;
  if (!g_str_has_prefix (self->unread->str, "HTTP/1.1 101 "))
    return fail (error, "The server refused a WebSocket.");

  g_string_erase (self->unread, 0, end + strlen ("\r\n\r\n") - self->unread->str);
  self->is_open = TRUE;
  return func (NULL, 0, data, error);
}

static gboolean
read_frames (WebSocket *self, WebSocketFunc func, gpointer data, GError **error)
{
  /* No message is so short that it and its header are less than the longer header. */
  while (self->unread->len >= 4)
    {
      const guint8 *frame = (const guint8 *) self->unread->str;
      gsize header = frame[1] < TWO_BYTE_LENGTH ? 2 : 4;
      gsize length = frame[1] < TWO_BYTE_LENGTH ? frame[1] : frame[2] << 8 | frame[3];

      if (frame[0] != WHOLE_TEXT || frame[1] > TWO_BYTE_LENGTH)
        return fail (error, "The server sent a frame that is not a short text.");
      if (self->unread->len < header + length)
        break;
      if (!func (self->unread->str + header, length, data, error))
        return FALSE;

      g_string_erase (self->unread, 0, header + length);
    }

  return TRUE;
}

gboolean
web_socket_receive (WebSocket *self, WebSocketFunc func, gpointer data, GError **error)
{
  char bytes[16384];
  gssize length = g_socket_receive (self->socket, bytes, sizeof bytes, NULL, error);

  if (length <= 0)
    return length == 0 && fail (error, "The server closed a connection.");

  self->n_bytes += length;
  g_string_append_len (self->unread, bytes, length);

  if (!self->is_open && !read_answer (self, func, data, error))
    return FALSE;

  return !self->is_open || read_frames (self, func, data, error);
}
