/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-decoded-text.h"

G_BEGIN_DECLS

/* Reads a whole file, and blocks until then. It stops a little past the largest size that
 * boards_decoded_text_new() takes. The caller frees the result. */
GString *boards_text_file_read_bytes (GFile *file, GCancellable *cancellable, GError **error);

/* Reads and decodes a whole file, and blocks until then. If `encoding` is NULL, it is detected. The
 * errors are GIO's and those of boards_decoded_text_new(). */
BoardsDecodedText *boards_text_file_read (GFile *file,
                                          const char *encoding,
                                          GCancellable *cancellable,
                                          GError **error);

G_END_DECLS
