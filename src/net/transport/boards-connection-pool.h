/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-limited-stream.h"

G_BEGIN_DECLS

/* Owns every stream of a server, and ends those that send no hello in time.
 *
 * A stream is pending from when it is accepted until it is admitted, and again once it is closed.
 * It is ended after ten seconds of that. If too many are pending, the oldest is ended. */
typedef struct _BoardsConnectionPool BoardsConnectionPool;

#define BOARDS_MAX_PENDING 512

/* Called once after each main loop iteration that wrote something, before any of it is sent. */
typedef void (*BoardsFlushFunc) (gpointer data);

BoardsConnectionPool *
boards_connection_pool_new (BoardsFlushFunc before_flush, gpointer data, GError **error);
void boards_connection_pool_free (BoardsConnectionPool *self);

/* Returns a stream that is yet to be opened, or NULL if `network` has too many pending. A NULL
 * `network` has no such limit, nor one on its TLS handshakes at a time. */
BoardsLimitedStream *
boards_connection_pool_add (BoardsConnectionPool *self, GSocket *socket, const char *network);

void boards_connection_pool_admit (BoardsConnectionPool *self, BoardsLimitedStream *stream);

/* Asks for a flush even if nothing was written. */
void boards_connection_pool_queue_flush (BoardsConnectionPool *self);

/* Discards all that was written since the last flush. */
void boards_connection_pool_discard (BoardsConnectionPool *self);

void boards_connection_pool_sweep (BoardsConnectionPool *self, gint64 now);

G_END_DECLS
