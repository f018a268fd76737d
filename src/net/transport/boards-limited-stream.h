/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-poller.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LIMITED_STREAM (boards_limited_stream_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLimitedStream, boards_limited_stream, BOARDS, LIMITED_STREAM, GIOStream)

/* An accepted socket, as the stream that libsoup is given in its place.
 *
 * On its own, libsoup reads from one peer for as long as it sends, and sets no limit on a message
 * in fragments or on the output for a slow reader. This stream reads once in each main loop
 * iteration, counts the bytes in both directions, and sends nothing until it is flushed.
 *
 *   void "tls-requested" ()  The peer waits for boards_limited_stream_start_handshake().
 *
 *   void "opened"        ()  Any TLS handshake is done, and it may be read and written.
 *
 *   void "written"       ()  It needs a flush.
 *
 *   void "overflowed"    ()  Too much came in without completing a message. It is closed next.
 *
 *   void "closed"        ()  The stream was closed, and the last bytes are being sent.
 *
 *   void "ended"         ()  The socket is closed. */

/* The poller's function has to be boards_limited_stream_poll(). */
BoardsLimitedStream *boards_limited_stream_new (GSocket *socket, BoardsPoller *poller);

/* `certificate` is NULL for a connection without TLS. If the peer's first byte shows that it
 * expects the other kind, the stream ends. */
void boards_limited_stream_open (BoardsLimitedStream *self, GTlsCertificate *certificate);

void boards_limited_stream_start_handshake (BoardsLimitedStream *self);

void boards_limited_stream_poll (gpointer stream, gboolean readable, gboolean writable);

/* For a reader that uses its sources directly; see boards_input_buffer_lower_idle_priority(). */
void boards_limited_stream_lower_idle_priority (BoardsLimitedStream *self);

/* Tells it that the input so far completed a message. */
void boards_limited_stream_mark_message (BoardsLimitedStream *self);

/* Lets messages of so many bytes through, where it otherwise takes only short ones. */
void boards_limited_stream_allow_message_size (BoardsLimitedStream *self, guint size);

/* The bytes that wait to be sent. */
gsize boards_limited_stream_get_n_unsent (BoardsLimitedStream *self);

void boards_limited_stream_flush (BoardsLimitedStream *self);

/* Discards what was written since the last flush. */
void boards_limited_stream_discard (BoardsLimitedStream *self);

/* Closes the socket at once. Every stream has to end before its poller is freed. */
void boards_limited_stream_end (BoardsLimitedStream *self);

G_END_DECLS
