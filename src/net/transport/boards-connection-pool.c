/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-connection-pool.h"

#define PENDING_TIME (10 * G_TIME_SPAN_SECOND)
#define MAX_PENDING_PER_NETWORK 64

/* GIO gives each handshake one of about ten threads, which waits for as long as the peer does. */
#define MAX_HANDSHAKES_PER_NETWORK 4

typedef enum
{
  HANDSHAKE_NONE,
  HANDSHAKE_DUE,
  HANDSHAKE_BEGUN,
} Handshake;

typedef struct
{
  BoardsConnectionPool *pool;
  BoardsLimitedStream *stream;
  char *network;
  GList link;      /* In `pending`, while it has data */
  gint64 deadline; /* While it is pending */
  Handshake handshake;
} Entry;

struct _BoardsConnectionPool
{
  BoardsPoller *poller;
  GHashTable *entries; /* From BoardsLimitedStream to Entry */
  GQueue pending;      /* Of Entry, the oldest first */

  GHashTable *unflushed; /* A set of BoardsLimitedStream, with a reference to each */
  GSource *flush_source;
  BoardsFlushFunc before_flush;
  gpointer data;
};

static void
clear_pending (Entry *entry)
{
  if (g_steal_pointer (&entry->link.data) != NULL)
    g_queue_unlink (&entry->pool->pending, &entry->link);
}

static void
set_pending (Entry *entry)
{
  clear_pending (entry);
  entry->link.data = entry;
  entry->deadline = g_get_monotonic_time () + PENDING_TIME;
  g_queue_push_tail_link (&entry->pool->pending, &entry->link);
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  clear_pending (entry);
  g_signal_handlers_disconnect_by_data (entry->stream, entry);
  boards_limited_stream_end (entry->stream);
  g_object_unref (entry->stream);
  g_free (entry->network);
  g_free (entry);
}

static void
on_written (Entry *entry)
{
  if (!g_hash_table_contains (entry->pool->unflushed, entry->stream))
    g_hash_table_add (entry->pool->unflushed, g_object_ref (entry->stream));

  boards_connection_pool_queue_flush (entry->pool);
}

static void
begin_next_handshake (BoardsConnectionPool *self, const char *network)
{
  Entry *next = NULL;
  guint n_begun = 0;

  for (const GList *l = self->pending.tail; l != NULL; l = l->prev)
    {
      Entry *entry = l->data;

      if (entry->handshake == HANDSHAKE_DUE && g_strcmp0 (entry->network, network) == 0)
        next = entry;
      n_begun += entry->handshake == HANDSHAKE_BEGUN && g_strcmp0 (entry->network, network) == 0;
    }

  if (next != NULL && (network == NULL || n_begun < MAX_HANDSHAKES_PER_NETWORK))
    {
      next->handshake = HANDSHAKE_BEGUN;
      boards_limited_stream_start_handshake (next->stream);
    }
}

static void
on_tls_requested (Entry *entry)
{
  entry->handshake = HANDSHAKE_DUE;
  begin_next_handshake (entry->pool, entry->network);
}

static void
end_handshake (Entry *entry)
{
  gboolean had_begun = entry->handshake == HANDSHAKE_BEGUN;

  entry->handshake = HANDSHAKE_NONE;
  if (had_begun)
    begin_next_handshake (entry->pool, entry->network);
}

static void
remove_entry (Entry *entry)
{
  end_handshake (entry);
  g_hash_table_remove (entry->pool->entries, entry->stream);
}

static gboolean
flush (gpointer data)
{
  BoardsConnectionPool *self = data;
  g_autoptr (GHashTable) streams = NULL;
  GHashTableIter iter;
  gpointer stream;

  self->before_flush (self->data);

  g_clear_pointer (&self->flush_source, g_source_unref);
  streams = g_steal_pointer (&self->unflushed);
  self->unflushed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (g_hash_table_iter_init (&iter, streams); g_hash_table_iter_next (&iter, &stream, NULL);)
    boards_limited_stream_flush (stream);

  return G_SOURCE_REMOVE;
}

BoardsConnectionPool *
boards_connection_pool_new (BoardsFlushFunc before_flush, gpointer data, GError **error)
{
  BoardsPoller *poller = boards_poller_new (boards_limited_stream_poll, error);
  BoardsConnectionPool *self;

  if (poller == NULL)
    return NULL;

  self = g_new0 (BoardsConnectionPool, 1);
  self->poller = poller;
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, entry_free);
  self->unflushed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->before_flush = before_flush;
  self->data = data;

  return self;
}

void
boards_connection_pool_free (BoardsConnectionPool *self)
{
  if (self->flush_source != NULL)
    g_source_destroy (self->flush_source);

  g_clear_pointer (&self->flush_source, g_source_unref);
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->unflushed);
  boards_poller_free (self->poller);
  g_free (self);
}

static guint
count_pending (BoardsConnectionPool *self, const char *network)
{
  guint count = 0;

  for (const GList *l = self->pending.head; l != NULL; l = l->next)
    count += g_strcmp0 (((Entry *) l->data)->network, network) == 0;

  return count;
}

BoardsLimitedStream *
boards_connection_pool_add (BoardsConnectionPool *self, GSocket *socket, const char *network)
{
  Entry *entry;

  if (network != NULL && count_pending (self, network) >= MAX_PENDING_PER_NETWORK)
    return NULL;

  while (self->pending.length >= BOARDS_MAX_PENDING)
    remove_entry (g_queue_peek_head (&self->pending));

  entry = g_new (Entry, 1);
  *entry = (Entry){ self, boards_limited_stream_new (socket, self->poller), g_strdup (network) };
  g_hash_table_insert (self->entries, entry->stream, entry);
  set_pending (entry);

  g_signal_connect_swapped (entry->stream, "tls-requested", G_CALLBACK (on_tls_requested), entry);
  g_signal_connect_swapped (entry->stream, "opened", G_CALLBACK (end_handshake), entry);
  g_signal_connect_swapped (entry->stream, "written", G_CALLBACK (on_written), entry);
  g_signal_connect_swapped (entry->stream, "closed", G_CALLBACK (set_pending), entry);
  g_signal_connect_swapped (entry->stream, "ended", G_CALLBACK (remove_entry), entry);

  return entry->stream;
}

void
boards_connection_pool_admit (BoardsConnectionPool *self, BoardsLimitedStream *stream)
{
  Entry *entry = g_hash_table_lookup (self->entries, stream);

  if (entry != NULL)
    clear_pending (entry);
}

void
boards_connection_pool_queue_flush (BoardsConnectionPool *self)
{
  if (self->flush_source != NULL)
    return;

  self->flush_source = g_idle_source_new ();
  g_source_set_priority (self->flush_source, G_PRIORITY_HIGH);
  g_source_set_callback (self->flush_source, flush, self, NULL);
  g_source_attach (self->flush_source, g_main_context_get_thread_default ());
}

void
boards_connection_pool_discard (BoardsConnectionPool *self)
{
  GHashTableIter iter;
  gpointer stream;

  for (g_hash_table_iter_init (&iter, self->unflushed);
       g_hash_table_iter_next (&iter, &stream, NULL);)
    boards_limited_stream_discard (stream);
}

void
boards_connection_pool_sweep (BoardsConnectionPool *self, gint64 now)
{
  Entry *entry;

  while ((entry = g_queue_peek_head (&self->pending)) != NULL && entry->deadline <= now)
    remove_entry (entry);
}
