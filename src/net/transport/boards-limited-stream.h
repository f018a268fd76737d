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
 * in fragments or on what waits for a slow reader. A wire gives each peer one read a turn, counts
 * both ways, and lets nothing out until it is flushed.
 *
 *   void "knocked"    ()  The peer has begun TLS, and waits for
 * boards_limited_stream_shake_hands(). void "opened"     ()  Any TLS handshake is done, and it may
 * be read and written. void "written"    ()  It needs a flush. void "overflowed" ()  Too much came
 * in that made no message. It is closed next. void "closed"     ()  The stream was closed, and the
 * peer is being sent the last bytes. void "ended"      ()  The socket is closed. */

/* The poller's function has to be boards_limited_stream_poll(). */
BoardsLimitedStream *boards_limited_stream_new (GSocket *socket, BoardsPoller *poller);

/* `certificate` is NULL for a connection without TLS. If the peer's first byte shows that it
 * expects the other kind, the wire ends. */
void boards_limited_stream_open (BoardsLimitedStream *self, GTlsCertificate *certificate);

void boards_limited_stream_shake_hands (BoardsLimitedStream *self);

void boards_limited_stream_poll (gpointer wire, gboolean readable, gboolean writable);

/* For a reader that has it directly; see boards_input_buffer_park(). */
void boards_limited_stream_park (BoardsLimitedStream *self);

/* Tells it that what has come in made a whole message. */
void boards_limited_stream_mark_message (BoardsLimitedStream *self);

/* The bytes that wait to be sent. */
gsize boards_limited_stream_get_backlog (BoardsLimitedStream *self);

void boards_limited_stream_flush (BoardsLimitedStream *self);

/* Forgets what was written since the last flush. */
void boards_limited_stream_retract (BoardsLimitedStream *self);

/* Closes the socket at once. Every wire has to end before its poller is freed. */
void boards_limited_stream_end (BoardsLimitedStream *self);

G_END_DECLS
