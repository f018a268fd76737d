/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One source for any number of sockets, on the thread-default context. With a source for each, GLib
 * would pass every one to poll() in every main loop iteration. */
typedef struct _BoardsPoller BoardsPoller;

/* `data` is what the socket is watched with. It may unwatch its own socket, and no other. */
typedef void (*BoardsPollerFunc) (gpointer data, gboolean readable, gboolean writable);

BoardsPoller *boards_poller_new (BoardsPollerFunc func, GError **error);
void boards_poller_free (BoardsPoller *self);

/* Starts to watch for reading, or changes whether writing is watched too. */
gboolean boards_poller_watch (BoardsPoller *self, int fd, gboolean writing, gpointer data);

void boards_poller_unwatch (BoardsPoller *self, int fd);

G_END_DECLS
