/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-peer.h"

G_BEGIN_DECLS

/* Keeps the peers who follow a topic up to date with one message. It is written once for all, and a
 * limited number get it in one sweep. A peer that is behind misses the versions in between. */
typedef struct _BoardsFeed BoardsFeed;

typedef char *(*BoardsFeedWriteFunc) (gpointer data);

/* Whether a peer needs the changes now. */
typedef gboolean (*BoardsFeedFilter) (const BoardsPeer *peer);

/* `filter` may be NULL. */
BoardsFeed *boards_feed_new (BoardsFeedWriteFunc write, gpointer data, BoardsFeedFilter filter);
void boards_feed_free (BoardsFeed *self);

/* The message may have changed. */
void boards_feed_invalidate (BoardsFeed *self);

/* Sends it the message at once. */
void boards_feed_add (BoardsFeed *self, BoardsPeer *peer);

/* Does nothing for a peer that was not added. */
void boards_feed_remove (BoardsFeed *self, BoardsPeer *peer);

/* Sends a follower any change, out of its turn. It does nothing for another peer. */
void boards_feed_update (BoardsFeed *self, BoardsPeer *peer);

void boards_feed_sweep (BoardsFeed *self);

G_END_DECLS
