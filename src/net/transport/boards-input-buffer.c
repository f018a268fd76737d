/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-input-buffer.h"

struct _BoardsInputBuffer
{
  GInputStream parent_instance;

  GByteArray *bytes; /* NULL while there are none, so that an idle connection is small */
  gboolean ended;
  gboolean lowers_priority;
  GSource *source; /* The newest, which holds a reference to us */
};

static void pollable_init (GPollableInputStreamInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (BoardsInputBuffer,
                               boards_input_buffer,
                               G_TYPE_INPUT_STREAM,
                               G_IMPLEMENT_INTERFACE (G_TYPE_POLLABLE_INPUT_STREAM, pollable_init))

static gboolean
is_readable (GPollableInputStream *stream)
{
  return BOARDS_INPUT_BUFFER (stream)->bytes != NULL || BOARDS_INPUT_BUFFER (stream)->ended;
}

static void
update_source (BoardsInputBuffer *self)
{
  gboolean is_ready = is_readable (G_POLLABLE_INPUT_STREAM (self));

  if (self->source != NULL && !g_source_is_destroyed (self->source))
    {
      if (self->lowers_priority)
        g_source_set_priority (self->source, is_ready ? G_PRIORITY_DEFAULT : G_PRIORITY_LOW);
      g_source_set_ready_time (self->source, is_ready ? 0 : -1);
    }

  if (self->ended)
    g_clear_pointer (&self->source, g_source_unref);
}

static GSource *
create_source (GPollableInputStream *stream, GCancellable *cancellable)
{
  BoardsInputBuffer *self = BOARDS_INPUT_BUFFER (stream);
  GSource *source = g_pollable_source_new_full (stream, NULL, cancellable);

  g_clear_pointer (&self->source, g_source_unref);
  self->source = g_source_ref (source);
  update_source (self);

  return source;
}

static void
pollable_init (GPollableInputStreamInterface *iface)
{
  iface->is_readable = is_readable;
  iface->create_source = create_source;
}

static gssize
boards_input_buffer_read (GInputStream *stream,
                          void *buffer,
                          gsize count,
                          GCancellable *cancellable,
                          GError **error)
{
  BoardsInputBuffer *self = BOARDS_INPUT_BUFFER (stream);

  if (self->bytes == NULL)
    return 0;

  count = MIN (count, self->bytes->len);
  memcpy (buffer, self->bytes->data, count);
  g_byte_array_remove_range (self->bytes, 0, count);

  if (self->bytes->len == 0)
    {
      g_clear_pointer (&self->bytes, g_byte_array_unref);
      update_source (self);
    }

  return (gssize) count;
}

static void
boards_input_buffer_finalize (GObject *object)
{
  g_clear_pointer (&BOARDS_INPUT_BUFFER (object)->bytes, g_byte_array_unref);

  G_OBJECT_CLASS (boards_input_buffer_parent_class)->finalize (object);
}

static void
boards_input_buffer_class_init (BoardsInputBufferClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = boards_input_buffer_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = boards_input_buffer_read;
}

static void
boards_input_buffer_init (BoardsInputBuffer *self)
{
}

BoardsInputBuffer *
boards_input_buffer_new (void)
{
  return g_object_new (BOARDS_TYPE_INPUT_BUFFER, NULL);
}

void
boards_input_buffer_append (BoardsInputBuffer *self, const guint8 *bytes, gsize length)
{
  g_return_if_fail (length > 0 && !self->ended);

  if (self->bytes == NULL)
    self->bytes = g_byte_array_new ();

  g_byte_array_append (self->bytes, bytes, length);
  update_source (self);
}

void
boards_input_buffer_lower_idle_priority (BoardsInputBuffer *self)
{
  g_clear_pointer (&self->source, g_source_unref);
  self->lowers_priority = TRUE;
}

void
boards_input_buffer_end (BoardsInputBuffer *self)
{
  self->ended = TRUE;
  update_source (self);
}
