/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-connection-pool.h"

#define STRANGER_TIME (10 * G_TIME_SPAN_SECOND)
#define MAX_STRANGERS_PER_NETWORK 64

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
  BoardsConnectionPool *board;
  BoardsLimitedStream *wire;
  char *network;
  GList link;      /* In `strangers`, while it has data */
  gint64 deadline; /* For a stranger */
  Handshake handshake;
} Line;

struct _BoardsConnectionPool
{
  BoardsPoller *poller;
  GHashTable *lines; /* From BoardsLimitedStream to Line */
  GQueue strangers;  /* Of Line, the oldest first */

  GHashTable *unflushed; /* A set of BoardsLimitedStream, with a reference to each */
  GSource *flush_source;
  BoardsFlushFunc before_flush;
  gpointer data;
};

static void
remove_stranger (Line *line)
{
  if (g_steal_pointer (&line->link.data) != NULL)
    g_queue_unlink (&line->board->strangers, &line->link);
}

static void
add_stranger (Line *line)
{
  remove_stranger (line);
  line->link.data = line;
  line->deadline = g_get_monotonic_time () + STRANGER_TIME;
  g_queue_push_tail_link (&line->board->strangers, &line->link);
}

static void
line_free (gpointer data)
{
  Line *line = data;

  remove_stranger (line);
  g_signal_handlers_disconnect_by_data (line->wire, line);
  boards_limited_stream_end (line->wire);
  g_object_unref (line->wire);
  g_free (line->network);
  g_free (line);
}

static void
on_written (Line *line)
{
  if (!g_hash_table_contains (line->board->unflushed, line->wire))
    g_hash_table_add (line->board->unflushed, g_object_ref (line->wire));

  boards_connection_pool_queue_flush (line->board);
}

static void
begin_next_handshake (BoardsConnectionPool *self, const char *network)
{
  Line *next = NULL;
  guint n_begun = 0;

  for (const GList *l = self->strangers.tail; l != NULL; l = l->prev)
    {
      Line *line = l->data;

      if (line->handshake == HANDSHAKE_DUE && g_strcmp0 (line->network, network) == 0)
        next = line;
      n_begun += line->handshake == HANDSHAKE_BEGUN && g_strcmp0 (line->network, network) == 0;
    }

  if (next != NULL && (network == NULL || n_begun < MAX_HANDSHAKES_PER_NETWORK))
    {
      next->handshake = HANDSHAKE_BEGUN;
      boards_limited_stream_shake_hands (next->wire);
    }
}

static void
on_knocked (Line *line)
{
  line->handshake = HANDSHAKE_DUE;
  begin_next_handshake (line->board, line->network);
}

static void
end_handshake (Line *line)
{
  gboolean had_begun = line->handshake == HANDSHAKE_BEGUN;

  line->handshake = HANDSHAKE_NONE;
  if (had_begun)
    begin_next_handshake (line->board, line->network);
}

static void
remove_line (Line *line)
{
  end_handshake (line);
  g_hash_table_remove (line->board->lines, line->wire);
}

static gboolean
flush (gpointer data)
{
  BoardsConnectionPool *self = data;
  g_autoptr (GHashTable) wires = NULL;
  GHashTableIter iter;
  gpointer wire;

  self->before_flush (self->data);

  g_clear_pointer (&self->flush_source, g_source_unref);
  wires = g_steal_pointer (&self->unflushed);
  self->unflushed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);

  for (g_hash_table_iter_init (&iter, wires); g_hash_table_iter_next (&iter, &wire, NULL);)
    boards_limited_stream_flush (wire);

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
  self->lines = g_hash_table_new_full (NULL, NULL, NULL, line_free);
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
  g_hash_table_unref (self->lines);
  g_hash_table_unref (self->unflushed);
  boards_poller_free (self->poller);
  g_free (self);
}

static guint
count_strangers (BoardsConnectionPool *self, const char *network)
{
  guint count = 0;

  for (const GList *l = self->strangers.head; l != NULL; l = l->next)
    count += g_strcmp0 (((Line *) l->data)->network, network) == 0;

  return count;
}

BoardsLimitedStream *
boards_connection_pool_connect (BoardsConnectionPool *self, GSocket *socket, const char *network)
{
  Line *line;

  if (network != NULL && count_strangers (self, network) >= MAX_STRANGERS_PER_NETWORK)
    return NULL;

  while (self->strangers.length >= BOARDS_MAX_STRANGERS)
    remove_line (g_queue_peek_head (&self->strangers));

  line = g_new (Line, 1);
  *line = (Line){ self, boards_limited_stream_new (socket, self->poller), g_strdup (network) };
  g_hash_table_insert (self->lines, line->wire, line);
  add_stranger (line);

  g_signal_connect_swapped (line->wire, "knocked", G_CALLBACK (on_knocked), line);
  g_signal_connect_swapped (line->wire, "opened", G_CALLBACK (end_handshake), line);
  g_signal_connect_swapped (line->wire, "written", G_CALLBACK (on_written), line);
  g_signal_connect_swapped (line->wire, "closed", G_CALLBACK (add_stranger), line);
  g_signal_connect_swapped (line->wire, "ended", G_CALLBACK (remove_line), line);

  return line->wire;
}

void
boards_connection_pool_admit (BoardsConnectionPool *self, BoardsLimitedStream *wire)
{
  Line *line = g_hash_table_lookup (self->lines, wire);

  if (line != NULL)
    remove_stranger (line);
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
boards_connection_pool_retract (BoardsConnectionPool *self)
{
  GHashTableIter iter;
  gpointer wire;

  for (g_hash_table_iter_init (&iter, self->unflushed);
       g_hash_table_iter_next (&iter, &wire, NULL);)
    boards_limited_stream_retract (wire);
}

void
boards_connection_pool_sweep (BoardsConnectionPool *self, gint64 now)
{
  Line *line;

  while ((line = g_queue_peek_head (&self->strangers)) != NULL && line->deadline <= now)
    remove_line (line);
}
