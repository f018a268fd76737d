/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-limited-stream.h"

G_BEGIN_DECLS

/* Owns every wire of a server, and ends those that outstay their welcome.
 *
 * A wire is a stranger from when it is accepted until it is admitted, and again once it is closed.
 * Strangers have ten seconds. If there are too many, the oldest makes way. */
typedef struct _BoardsConnectionPool BoardsConnectionPool;

#define BOARDS_MAX_STRANGERS 512

/* Called once for each turn of the loop in which something was written, before any of it is sent.
 */
typedef void (*BoardsFlushFunc) (gpointer data);

BoardsConnectionPool *
boards_connection_pool_new (BoardsFlushFunc before_flush, gpointer data, GError **error);
void boards_connection_pool_free (BoardsConnectionPool *self);

/* Returns a wire that is yet to be opened, or NULL if `network` has too many strangers here. A NULL
 * `network` has no such limit, nor one on its TLS handshakes at a time. */
BoardsLimitedStream *
boards_connection_pool_connect (BoardsConnectionPool *self, GSocket *socket, const char *network);

void boards_connection_pool_admit (BoardsConnectionPool *self, BoardsLimitedStream *wire);

/* Asks for a flush even if nothing was written. */
void boards_connection_pool_queue_flush (BoardsConnectionPool *self);

/* Forgets all that was written since the last flush. */
void boards_connection_pool_retract (BoardsConnectionPool *self);

void boards_connection_pool_sweep (BoardsConnectionPool *self, gint64 now);

G_END_DECLS
