/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_OUTPUT_BUFFER (boards_output_buffer_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOutputBuffer,
                      boards_output_buffer,
                      BOARDS,
                      OUTPUT_BUFFER,
                      GOutputStream)

/* A pollable stream that takes every write at once, and holds the bytes until they are released.
 *
 *   void "written" ()  There are new bytes to release. */

BoardsOutputBuffer *boards_output_buffer_new (void);

/* The bytes that are not sent yet, released or not. */
gsize boards_output_buffer_get_length (BoardsOutputBuffer *self);

void boards_output_buffer_release (BoardsOutputBuffer *self);

/* Discards what was written since the last release. */
void boards_output_buffer_discard (BoardsOutputBuffer *self);

/* Sends the released bytes. Fails with G_IO_ERROR_WOULD_BLOCK if some have to wait. */
gboolean
boards_output_buffer_send (BoardsOutputBuffer *self, GPollableOutputStream *output, GError **error);

G_END_DECLS
