/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-output-buffer.h"

#define MAX_CHUNK_SIZE 16384

struct _BoardsOutputBuffer
{
  GOutputStream parent_instance;

  GByteArray *bytes; /* NULL while there are none, so that an idle connection is small */
  guint n_released;

  /* What goes before those, or NULL. It is apart because a TLS write that had to wait must be
   * repeated with the very same buffer. */
  GByteArray *chunk;
};

static guint written_signal;

static void pollable_init (GPollableOutputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsOutputBuffer,
                               boards_output_buffer,
                               G_TYPE_OUTPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_OUTPUT_STREAM, pollable_init))

static gboolean
is_writable (GPollableOutputStream *stream)
{
  return TRUE;
}

static GSource *
create_source (GPollableOutputStream *stream, GCancellable *cancellable)
{
  GSource *source = g_pollable_source_new (G_OBJECT (stream));

  g_source_set_ready_time (source, 0);
  return source;
}

static void
pollable_init (GPollableOutputStreamInterface *iface)
{
  iface->is_writable = is_writable;
  iface->create_source = create_source;
}

static gssize
boards_output_buffer_write (GOutputStream *stream,
                            const void *buffer,
                            gsize count,
                            GCancellable *cancellable,
                            GError **error)
{
  BoardsOutputBuffer *self = BOARDS_OUTPUT_BUFFER (stream);

  if (self->bytes == NULL)
    self->bytes = g_byte_array_new ();

  g_byte_array_append (self->bytes, buffer, count);
  g_signal_emit (self, written_signal, 0);

  return (gssize) count;
}

static void
boards_output_buffer_finalize (GObject *object)
{
  g_clear_pointer (&BOARDS_OUTPUT_BUFFER (object)->bytes, g_byte_array_unref);
  g_clear_pointer (&BOARDS_OUTPUT_BUFFER (object)->chunk, g_byte_array_unref);

  G_OBJECT_CLASS (boards_output_buffer_parent_class)->finalize (object);
}

static void
boards_output_buffer_class_init (BoardsOutputBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_output_buffer_finalize;
  G_OUTPUT_STREAM_CLASS (klass)->write_fn = boards_output_buffer_write;

  written_signal = g_signal_new ("written", BOARDS_TYPE_OUTPUT_BUFFER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
boards_output_buffer_init (BoardsOutputBuffer *self)
{
}

BoardsOutputBuffer *
boards_output_buffer_new (void)
{
  return g_object_new (BOARDS_TYPE_OUTPUT_BUFFER, NULL);
}

static guint
get_length (const GByteArray *bytes)
{
  return bytes != NULL ? bytes->len : 0;
}

gsize
boards_output_buffer_get_length (BoardsOutputBuffer *self)
{
  return get_length (self->chunk) + get_length (self->bytes);
}

void
boards_output_buffer_release (BoardsOutputBuffer *self)
{
  self->n_released = get_length (self->bytes);
}

void
boards_output_buffer_discard (BoardsOutputBuffer *self)
{
  if (self->bytes != NULL)
    g_byte_array_set_size (self->bytes, self->n_released);
}

static void
begin_chunk (BoardsOutputBuffer *self)
{
  guint length = MIN (self->n_released, MAX_CHUNK_SIZE);

  self->chunk = g_byte_array_append (g_byte_array_sized_new (length), self->bytes->data, length);
  self->n_released -= length;
  g_byte_array_remove_range (self->bytes, 0, length);
}

gboolean
boards_output_buffer_send (BoardsOutputBuffer *self, GPollableOutputStream *output, GError **error)
{
  while (self->chunk != NULL || self->n_released > 0)
    {
      gssize n_sent;

      if (self->chunk == NULL)
        begin_chunk (self);

      n_sent = g_pollable_output_stream_write_nonblocking (output, self->chunk->data,
                                                           self->chunk->len, NULL, error);
      if (n_sent < 0)
        return FALSE;

      if (g_byte_array_remove_range (self->chunk, 0, n_sent)->len == 0)
        g_clear_pointer (&self->chunk, g_byte_array_unref);
    }

  if (get_length (self->bytes) == 0)
    g_clear_pointer (&self->bytes, g_byte_array_unref);

  return TRUE;
}
