/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-feed.h"

#define MAX_SENT_PER_SWEEP 100
#define MAX_BYTES_PER_SWEEP ((gsize) 512 * 1024)

typedef struct
{
  GList link;   /* Its data is the peer. */
  guint serial; /* Of the last message that it was sent */
} Follower;

struct _BoardsFeed
{
  BoardsFeedWriteFunc write;
  gpointer data;
  BoardsFeedFilter filter;

  GHashTable *followers; /* From BoardsPeer to Follower */
  GQueue queue;          /* The one whose turn is next comes first. */

  char *text;
  gsize length;
  guint serial;
  gboolean is_stale;
  gboolean is_delivered; /* Whether every follower has it */
};

BoardsFeed *
boards_feed_new (BoardsFeedWriteFunc write, gpointer data, BoardsFeedFilter filter)
{
  BoardsFeed *self = g_new (BoardsFeed, 1);

  *self = (BoardsFeed){ write, data, filter, .is_stale = TRUE };
  self->followers = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  return self;
}

void
boards_feed_free (BoardsFeed *self)
{
  g_hash_table_unref (self->followers);
  g_free (self->text);
  g_free (self);
}

void
boards_feed_invalidate (BoardsFeed *self)
{
  self->is_stale = TRUE;
}

static void
refresh (BoardsFeed *self)
{
  g_autofree char *text = self->is_stale ? self->write (self->data) : NULL;

  self->is_stale = FALSE;
  if (text == NULL || g_strcmp0 (text, self->text) == 0)
    return;

  g_free (self->text);
  self->text = g_steal_pointer (&text);
  self->length = strlen (self->text);
  self->serial++;
  self->is_delivered = FALSE;
}

static void
send_text (BoardsFeed *self, Follower *follower)
{
  follower->serial = self->serial;
  boards_peer_send (follower->link.data, self->text);
}

/* Returns whether it was sent anything. */
static gboolean
update_follower (BoardsFeed *self, Follower *follower)
{
  BoardsPeer *peer = follower->link.data;

  if (follower->serial == self->serial || (self->filter != NULL && !self->filter (peer)) ||
      boards_peer_is_behind (peer))
    return FALSE;

  send_text (self, follower);
  return TRUE;
}

void
boards_feed_add (BoardsFeed *self, BoardsPeer *peer)
{
  Follower *follower = g_new0 (Follower, 1);

  if (self->queue.length < MAX_SENT_PER_SWEEP)
    refresh (self);

  boards_feed_remove (self, peer);
  follower->link.data = peer;
  g_hash_table_insert (self->followers, peer, follower);
  g_queue_push_tail_link (&self->queue, &follower->link);
  send_text (self, follower);
}

void
boards_feed_remove (BoardsFeed *self, BoardsPeer *peer)
{
  Follower *follower = g_hash_table_lookup (self->followers, peer);

  if (follower == NULL)
    return;

  g_queue_unlink (&self->queue, &follower->link);
  g_hash_table_remove (self->followers, peer);
}

void
boards_feed_update (BoardsFeed *self, BoardsPeer *peer)
{
  Follower *follower = g_hash_table_lookup (self->followers, peer);

  if (follower == NULL)
    return;

  refresh (self);
  update_follower (self, follower);
}

void
boards_feed_sweep (BoardsFeed *self)
{
  guint n_sent = 0, n_current = 0;

  if (self->queue.length > 0)
    refresh (self);
  if (self->is_delivered)
    return;

  for (guint i = 0; i < self->queue.length && n_sent < MAX_SENT_PER_SWEEP &&
                    n_sent * self->length < MAX_BYTES_PER_SWEEP;
       i++)
    {
      Follower *follower = (Follower *) g_queue_pop_head_link (&self->queue);

      g_queue_push_tail_link (&self->queue, &follower->link);
      n_sent += update_follower (self, follower);
      n_current += follower->serial == self->serial;
    }

  self->is_delivered = n_current == self->queue.length;
}
