/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-peer.h"

#include "boards-json.h"

#define MAX_UNSENT ((gsize) 256 * 1024)

static const BoardsRate message_rate = { 40, G_TIME_SPAN_SECOND / 20 };

static gboolean
is_open (BoardsPeer *self)
{
  return !self->is_closing &&
         soup_websocket_connection_get_state (self->socket) == SOUP_WEBSOCKET_STATE_OPEN;
}

void
boards_peer_refuse_command (BoardsPeer *self, const char *type, const GError *error)
{
  g_autofree char *text = boards_net_error_write (error, type);

  if (!boards_net_error_is_fatal (error) && self->quota != NULL)
    {
      boards_peer_send (self, text);
      return;
    }

  if (is_open (self))
    {
      soup_websocket_connection_send_text (self->socket, text);
      soup_websocket_connection_close (self->socket,
                                       error->code == BOARDS_NET_ERROR_TOO_BIG
                                           ? SOUP_WEBSOCKET_CLOSE_TOO_BIG
                                           : SOUP_WEBSOCKET_CLOSE_POLICY_VIOLATION,
                                       NULL);
    }

  self->is_closing = TRUE;
  g_io_stream_close (G_IO_STREAM (self->stream), NULL, NULL);
}

static gboolean
receive (BoardsPeer *self, SoupWebsocketDataType type, GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) message = NULL;
  BoardsRequest request;
  gsize length;
  const char *text = g_bytes_get_data (bytes, &length);

  if (boards_rate_limiter_is_empty (&self->messages, message_rate, self->last_heard))
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_FAST);
  boards_rate_limiter_take (&self->messages, message_rate, self->last_heard);

  if (type != SOUP_WEBSOCKET_DATA_TEXT)
    {
      g_set_error_literal (error, BOARDS_NET_ERROR, BOARDS_NET_ERROR_BAD_MESSAGE,
                           "A message has to be text.");
      return FALSE;
    }

  if (length > (self->is_organizer ? BOARDS_MAX_ORGANIZER_REQUEST_SIZE : BOARDS_MAX_REQUEST_SIZE))
    return boards_net_fail (error, BOARDS_NET_ERROR_TOO_BIG);

  message = boards_json_read (text, length, error);
  if (message == NULL)
    return FALSE;
  if (!boards_request_has_type (message))
    return self->funcs->command (self, message, self->data, error);

  return boards_request_read (&request, message, error) &&
         self->funcs->request (self, &request, self->data, error);
}

static void
on_message (BoardsPeer *self, SoupWebsocketDataType type, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  boards_limited_stream_mark_message (self->stream);
  self->last_heard = g_get_monotonic_time ();

  if (!self->is_closing && !receive (self, type, bytes, &error))
    boards_peer_refuse_command (self, NULL, error);
}

static void
on_overflowed (BoardsPeer *self)
{
  boards_peer_refuse (self, BOARDS_NET_ERROR_TOO_BIG);
}

static void
on_error (BoardsPeer *self, const GError *error)
{
  if (g_error_matches (error, SOUP_WEBSOCKET_ERROR, SOUP_WEBSOCKET_CLOSE_TOO_BIG))
    on_overflowed (self);
}

static void
on_closed (BoardsPeer *self)
{
  self->funcs->closed (self, self->data);
}

BoardsPeer *
boards_peer_new (SoupWebsocketConnection *socket,
                 BoardsLimitedStream *stream,
                 const char *network,
                 const BoardsPeerFuncs *funcs,
                 gpointer data)
{
  BoardsPeer *self = g_new0 (BoardsPeer, 1);

  self->socket = g_object_ref (socket);
  self->stream = g_object_ref (stream);
  self->network = g_strdup (network);
  self->last_heard = g_get_monotonic_time ();
  self->funcs = funcs;
  self->data = data;

  /* Versions of libsoup differ on whether a frame of just this size is allowed. */
  soup_websocket_connection_set_max_incoming_payload_size (socket, BOARDS_MAX_REQUEST_SIZE + 1);

  g_signal_connect_swapped (socket, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (socket, "error", G_CALLBACK (on_error), self);
  g_signal_connect_swapped (socket, "closed", G_CALLBACK (on_closed), self);
  g_signal_connect_swapped (stream, "overflowed", G_CALLBACK (on_overflowed), self);

  return self;
}

void
boards_peer_free (BoardsPeer *self)
{
  g_signal_handlers_disconnect_by_data (self->socket, self);
  g_signal_handlers_disconnect_by_data (self->stream, self);
  g_object_unref (self->socket);
  g_object_unref (self->stream);
  g_free (self->network);
  g_free (self);
}

void
boards_peer_send (BoardsPeer *self, const char *text)
{
  gsize n_unsent = boards_limited_stream_get_n_unsent (self->stream);

  /* One long message, such as a large tournament, does not make a reader a slow one. */
  self->longest_unsent = MAX (n_unsent > 0 ? self->longest_unsent : 0, strlen (text));

  if (n_unsent > MAX_UNSENT + self->longest_unsent)
    boards_peer_refuse (self, BOARDS_NET_ERROR_TOO_SLOW);
  else if (is_open (self))
    soup_websocket_connection_send_text (self->socket, text);
}

void
boards_peer_send_object (BoardsPeer *self, JsonObject *message)
{
  g_autofree char *text = boards_json_write (message);

  boards_peer_send (self, text);
}

void
boards_peer_refuse (BoardsPeer *self, BoardsNetError code)
{
  g_autoptr (GError) error = NULL;

  if (self->is_closing)
    return;

  boards_net_fail (&error, code);
  boards_peer_refuse_command (self, NULL, error);
}

gboolean
boards_peer_is_behind (BoardsPeer *self)
{
  return boards_limited_stream_get_n_unsent (self->stream) > MAX_UNSENT / 4;
}

void
boards_peer_make_organizer (BoardsPeer *self)
{
  self->is_organizer = TRUE;
  soup_websocket_connection_set_max_incoming_payload_size (self->socket,
                                                           BOARDS_MAX_ORGANIZER_REQUEST_SIZE + 1);
  boards_limited_stream_allow_message_size (self->stream, BOARDS_MAX_ORGANIZER_REQUEST_SIZE);
}

void
boards_peer_exempt_message (BoardsPeer *self)
{
  boards_rate_limiter_give_back (&self->messages, message_rate);
}
