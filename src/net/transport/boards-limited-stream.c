/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-limited-stream.h"

#include <errno.h>
#include <sys/socket.h>

#include "boards-input-buffer.h"
#include "boards-output-buffer.h"

/* A whole TLS record, so that none stays half read where the poller cannot see it. */
#define READ_SIZE 16384

/* Two reads can arrive before libsoup processes the first. */
#define MAX_INCOMPLETE (2 * READ_SIZE)

#define TLS_HANDSHAKE_RECORD 0x16

struct _BoardsLimitedStream
{
  GIOStream parent_instance;

  BoardsPoller *poller;
  GSocket *socket; /* NULL once it has ended */
  GIOStream *base; /* The socket's connection, or TLS over that */
  GTlsCertificate *certificate;
  GCancellable *handshake;

  BoardsInputBuffer *input;
  BoardsOutputBuffer *output;
  guint n_incomplete; /* Bytes read since the last whole message */
  guint allowance;    /* How many more than MAX_INCOMPLETE that may be */
  gboolean has_opened;
  gboolean is_blocked;
  gboolean is_closed;
};

enum
{
  TLS_REQUESTED,
  OPENED,
  WRITTEN,
  OVERFLOWED,
  CLOSED,
  ENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BoardsLimitedStream, boards_limited_stream, G_TYPE_IO_STREAM)

static void
emit_written (BoardsLimitedStream *self)
{
  if (self->socket != NULL)
    g_signal_emit (self, signals[WRITTEN], 0);
}

static void
watch (BoardsLimitedStream *self, gboolean is_blocked)
{
  self->is_blocked = is_blocked;
  if (!boards_poller_watch (self->poller, g_socket_get_fd (self->socket), is_blocked, self))
    boards_limited_stream_end (self);
}

/* The socket stays open until the peer closes it. To close it with bytes unread would reset the
 * connection, and the peer could lose the message that says why. */
static void
begin_closing (BoardsLimitedStream *self)
{
  if (self->is_closed)
    return;

  self->is_closed = TRUE;
  boards_input_buffer_end (self->input);
  g_signal_emit (self, signals[CLOSED], 0);
  emit_written (self);
}

static void
send_released (BoardsLimitedStream *self)
{
  GOutputStream *output = g_io_stream_get_output_stream (self->base);
  g_autoptr (GError) error = NULL;

  if (!boards_output_buffer_send (self->output, G_POLLABLE_OUTPUT_STREAM (output), &error) &&
      !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      boards_limited_stream_end (self);
      return;
    }

  if (self->is_closed && boards_output_buffer_get_length (self->output) == 0)
    g_socket_shutdown (self->socket, FALSE, TRUE, NULL);
  if (self->is_blocked != (error != NULL))
    watch (self, error != NULL);
}

static void
receive (BoardsLimitedStream *self)
{
  GInputStream *input = g_io_stream_get_input_stream (self->base);
  g_autoptr (GError) error = NULL;
  guint8 bytes[READ_SIZE];
  gssize length;

  if (!self->is_closed && self->n_incomplete > MAX_INCOMPLETE + self->allowance)
    {
      g_signal_emit (self, signals[OVERFLOWED], 0);
      begin_closing (self);
    }

  length = g_pollable_input_stream_read_nonblocking (G_POLLABLE_INPUT_STREAM (input), bytes,
                                                     sizeof bytes, NULL, &error);

  if (length > 0 && !self->is_closed)
    {
      self->n_incomplete += length;
      boards_input_buffer_append (self->input, bytes, length);
    }
  else if (length <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      boards_limited_stream_end (self);
    }
}

static GInputStream *
boards_limited_stream_get_input_stream (GIOStream *stream)
{
  return G_INPUT_STREAM (BOARDS_LIMITED_STREAM (stream)->input);
}

static GOutputStream *
boards_limited_stream_get_output_stream (GIOStream *stream)
{
  return G_OUTPUT_STREAM (BOARDS_LIMITED_STREAM (stream)->output);
}

static gboolean
boards_limited_stream_close (GIOStream *stream, GCancellable *cancellable, GError **error)
{
  begin_closing (BOARDS_LIMITED_STREAM (stream));
  return TRUE;
}

/* GIO's own would close it in another thread. */
static void
boards_limited_stream_close_async (GIOStream *stream,
                                   int priority,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (stream, NULL, callback, user_data);

  begin_closing (BOARDS_LIMITED_STREAM (stream));
  g_task_return_boolean (task, TRUE);
}

static void
boards_limited_stream_finalize (GObject *object)
{
  BoardsLimitedStream *self = BOARDS_LIMITED_STREAM (object);

  g_clear_object (&self->certificate);
  g_clear_object (&self->handshake);
  g_object_unref (self->base);
  g_object_unref (self->input);
  g_object_unref (self->output);

  G_OBJECT_CLASS (boards_limited_stream_parent_class)->finalize (object);
}

static void
boards_limited_stream_class_init (BoardsLimitedStreamClass *klass)
{
  static const char *const names[N_SIGNALS] = { "tls-requested", "opened", "written",
                                                "overflowed",    "closed", "ended" };
  GIOStreamClass *stream_class = G_IO_STREAM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = boards_limited_stream_finalize;
  stream_class->get_input_stream = boards_limited_stream_get_input_stream;
  stream_class->get_output_stream = boards_limited_stream_get_output_stream;
  stream_class->close_fn = boards_limited_stream_close;
  stream_class->close_async = boards_limited_stream_close_async;

  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], BOARDS_TYPE_LIMITED_STREAM, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_limited_stream_init (BoardsLimitedStream *self)
{
  self->input = boards_input_buffer_new ();
  self->output = boards_output_buffer_new ();
  g_signal_connect_object (self->output, "written", G_CALLBACK (emit_written), self,
                           G_CONNECT_SWAPPED);
}

BoardsLimitedStream *
boards_limited_stream_new (GSocket *socket, BoardsPoller *poller)
{
  BoardsLimitedStream *self = g_object_new (BOARDS_TYPE_LIMITED_STREAM, NULL);

  self->poller = poller;
  self->socket = g_object_ref (socket);
  self->base = G_IO_STREAM (g_socket_connection_factory_create_connection (socket));

  return self;
}

static void
finish_opening (BoardsLimitedStream *stream)
{
  g_autoptr (BoardsLimitedStream) self = g_object_ref (stream);

  self->has_opened = TRUE;
  watch (self, FALSE);
  if (self->socket != NULL)
    g_signal_emit (self, signals[OPENED], 0);
}

static void
on_handshake_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (BoardsLimitedStream) self = data;

  if (g_tls_connection_handshake_finish (G_TLS_CONNECTION (source), result, NULL) &&
      self->socket != NULL)
    finish_opening (self);
  else
    boards_limited_stream_end (self);
}

void
boards_limited_stream_open (BoardsLimitedStream *self, GTlsCertificate *certificate)
{
  g_set_object (&self->certificate, certificate);
  watch (self, FALSE);
}

void
boards_limited_stream_start_handshake (BoardsLimitedStream *self)
{
  g_autoptr (GIOStream) tls = g_tls_server_connection_new (self->base, self->certificate, NULL);

  if (tls == NULL)
    {
      boards_limited_stream_end (self);
      return;
    }

  g_set_object (&self->base, tls);
  self->handshake = g_cancellable_new ();
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, self->handshake,
                                    on_handshake_done, g_object_ref (self));
}

static void
check_first_byte (BoardsLimitedStream *self)
{
  int fd = g_socket_get_fd (self->socket);
  guint8 byte;
  gssize length = recv (fd, &byte, 1, MSG_PEEK | MSG_DONTWAIT);

  if (length < 0 && (errno == EAGAIN || errno == EINTR))
    return;

  if (length <= 0 || (byte == TLS_HANDSHAKE_RECORD) != (self->certificate != NULL))
    {
      boards_limited_stream_end (self);
    }
  else if (self->certificate == NULL)
    {
      finish_opening (self);
    }
  else
    {
      boards_poller_unwatch (self->poller, fd);
      g_signal_emit (self, signals[TLS_REQUESTED], 0);
    }
}

void
boards_limited_stream_poll (gpointer stream, gboolean readable, gboolean writable)
{
  g_autoptr (BoardsLimitedStream) self = g_object_ref (stream);

  if (!self->has_opened)
    {
      check_first_byte (self);
      return;
    }

  if (writable)
    send_released (self);
  if (readable && self->socket != NULL)
    receive (self);
}

void
boards_limited_stream_lower_idle_priority (BoardsLimitedStream *self)
{
  boards_input_buffer_lower_idle_priority (self->input);
}

void
boards_limited_stream_allow_message_size (BoardsLimitedStream *self, guint size)
{
  self->allowance = size;
}

void
boards_limited_stream_mark_message (BoardsLimitedStream *self)
{
  self->n_incomplete = 0;
}

gsize
boards_limited_stream_get_n_unsent (BoardsLimitedStream *self)
{
  return boards_output_buffer_get_length (self->output);
}

void
boards_limited_stream_flush (BoardsLimitedStream *self)
{
  boards_output_buffer_release (self->output);
  if (self->socket != NULL && !self->is_blocked)
    send_released (self);
}

void
boards_limited_stream_discard (BoardsLimitedStream *self)
{
  boards_output_buffer_discard (self->output);
}

void
boards_limited_stream_end (BoardsLimitedStream *self)
{
  g_autoptr (GSocket) socket = g_steal_pointer (&self->socket);

  if (socket == NULL)
    return;

  boards_poller_unwatch (self->poller, g_socket_get_fd (socket));
  g_cancellable_cancel (self->handshake);

  /* The descriptor goes with the last reference, since a handshake's thread may be using it. */
  g_socket_shutdown (socket, TRUE, TRUE, NULL);
  boards_input_buffer_end (self->input);
  g_signal_emit (self, signals[ENDED], 0);
}
