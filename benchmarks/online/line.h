/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The client's end of a WebSocket on loopback. It knows only the frames that boards-server sends,
 * and costs far less than libsoup's, so that one thread can hold ten thousand. */
typedef struct _Line Line;

/* `text` is NULL once, when the line has opened. */
typedef gboolean (*LineFunc) (const char *text, gsize length, gpointer data, GError **error);

Line *line_new (guint16 port, GError **error);
void line_free (Line *self);

int line_get_fd (Line *self);

/* All that it has read, frames' headers included. */
guint64 line_count_bytes (Line *self);

gboolean line_send (Line *self, const char *text, GError **error);

/* Reads once, and calls `func` for each message that is now whole. The end of the line is an error.
 */
gboolean line_receive (Line *self, LineFunc func, gpointer data, GError **error);

G_END_DECLS
