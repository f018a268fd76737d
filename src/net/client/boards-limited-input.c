/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-limited-input.h"

#include <errno.h>

/* libsoup 3.2 processes nothing until a read would block, so one does after this many bytes. */
#define BYTES_PER_ITERATION 16384

/* For the headers of frames, and the start of the next message. */
#define MARGIN 65536

struct _BoardsLimitedInput
{
  GFilterInputStream parent_instance;

  gsize limit;
  gsize n_incomplete; /* Bytes read since the last whole message */
  gsize n_unpaused;   /* Bytes read since the last pause */
  gboolean is_paused; /* The last read would have blocked only because of that count. */
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsLimitedInput,
                               boards_limited_input,
                               G_TYPE_FILTER_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static GPollableInputStream *
get_base (GPollableInputStream *stream)
{
  return G_POLLABLE_INPUT_STREAM (G_FILTER_INPUT_STREAM (stream)->base_stream);
}

static gboolean
is_readable (GPollableInputStream *stream)
{
  return g_pollable_input_stream_is_readable (get_base (stream));
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  /* After a pause, TLS may hold bytes that its own source does not report. */
  g_autoptr (GSource) child = BOARDS_LIMITED_INPUT (stream)->is_paused
                                  ? g_timeout_source_new (0)
                                  : g_pollable_input_stream_create_source (get_base (stream), NULL);

  return g_pollable_source_new_full (stream, child, cancellable);
}

static gssize
read_nonblocking (GPollableInputStream *stream, void *buffer, gsize count, GError **error)
{
  BoardsLimitedInput *self = BOARDS_LIMITED_INPUT (stream);
  gssize length;

  if (self->n_incomplete > self->limit)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, g_strerror (EMSGSIZE));
      return -1;
    }

  self->is_paused = self->n_unpaused >= BYTES_PER_ITERATION;
  if (self->is_paused)
    {
      self->n_unpaused = 0;
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK, g_strerror (EAGAIN));
      return -1;
    }

  length = g_pollable_input_stream_read_nonblocking (get_base (stream), buffer, count, NULL, error);
  self->n_incomplete += MAX (length, 0);
  self->n_unpaused += MAX (length, 0);

  return length;
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
  iface->read_nonblocking = read_nonblocking;
}

static void
boards_limited_input_class_init (BoardsLimitedInputClass *klass)
{
}

static void
boards_limited_input_init (BoardsLimitedInput *self)
{
}

static void
on_message (BoardsLimitedInput *self)
{
  self->n_incomplete = 0;
}

/* A SoupSession cannot be given a stream, so this one goes under the filter that libsoup reads. */
void
boards_limited_input_install (SoupWebsocketConnection *socket, gsize max_size)
{
  GInputStream *input =
      g_io_stream_get_input_stream (soup_websocket_connection_get_io_stream (socket));
  g_autoptr (BoardsLimitedInput) self = NULL;
  GFilterInputStream *filter;

  g_return_if_fail (G_IS_FILTER_INPUT_STREAM (input));

  filter = G_FILTER_INPUT_STREAM (input);
  self = g_object_new (BOARDS_TYPE_LIMITED_INPUT, "base-stream", filter->base_stream,
                       "close-base-stream", FALSE, NULL);
  self->limit = max_size + MARGIN;
  g_set_object (&filter->base_stream, G_INPUT_STREAM (self));

  /* The default limit on a frame is lower. */
  soup_websocket_connection_set_max_incoming_payload_size (socket, self->limit);
  g_signal_connect_object (socket, "message", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
}
