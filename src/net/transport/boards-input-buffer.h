/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_INPUT_BUFFER (boards_input_buffer_get_type ())
G_DECLARE_FINAL_TYPE (BoardsInputBuffer, boards_input_buffer, BOARDS, INPUT_BUFFER, GInputStream)

/* A pollable stream of the bytes that it is fed. Its sources watch no file descriptor. */

BoardsInputBuffer *boards_input_buffer_new (void);

void boards_input_buffer_feed (BoardsInputBuffer *self, const guint8 *bytes, gsize length);

/* From now on its sources have a low priority while there is nothing to read, so none may be the
 * child of another. A turn of the main loop that has other work then skips them: with thousands of
 * connections, to look at each is most of what a turn costs. */
void boards_input_buffer_park (BoardsInputBuffer *self);

/* After what it holds, the reader finds the end. It has to be called before the last unref. */
void boards_input_buffer_end (BoardsInputBuffer *self);

G_END_DECLS
