/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_INPUT_BUFFER (boards_input_buffer_get_type ())
G_DECLARE_FINAL_TYPE (BoardsInputBuffer, boards_input_buffer, BOARDS, INPUT_BUFFER, GInputStream)

/* A pollable stream of the bytes that are appended to it. Its sources watch no file descriptor. */

BoardsInputBuffer *boards_input_buffer_new (void);

void boards_input_buffer_append (BoardsInputBuffer *self, const guint8 *bytes, gsize length);

/* From now on its sources have a low priority while there is nothing to read, so none may be the
 * child of another. A main loop iteration that has other work then skips them: with thousands of
 * connections, checking each is most of what an iteration costs. */
void boards_input_buffer_lower_idle_priority (BoardsInputBuffer *self);

/* After what it holds, the reader finds the end. It has to be called before the last unref. */
void boards_input_buffer_end (BoardsInputBuffer *self);

G_END_DECLS
