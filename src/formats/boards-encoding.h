/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How the bytes of a file stand for characters. */
typedef struct
{
  guint unit; /* 2 for UTF-16, 4 for UTF-32, else 1 */
  gboolean big_endian;

  /* With units of one byte, a line that is not UTF-8 is in this code page, or NULL if all are. */
  const char *code_page;
  const gunichar *high_half; /* The characters of its bytes from 128 up */
  gboolean doubtful;         /* Whether the user should hear which code page was guessed */
} BoardsEncoding;

/* Whether a file that begins with these bytes can be plain text. */
gboolean boards_encoding_is_text (const char *bytes, gsize length);

/* Returns FALSE if the bytes are UTF-8 already. They may hold NUL only in UTF-16 or UTF-32. */
gboolean boards_encoding_detect (BoardsEncoding *self, const char *bytes, gsize length);

/* The size of the units of these bytes, as boards_encoding_detect() will find it. */
guint boards_encoding_get_unit (const char *bytes, gsize length);

/* Returns the size of the bytes as UTF-8, and writes that to `text` unless it is NULL. */
gsize
boards_encoding_decode (const BoardsEncoding *self, const char *bytes, gsize length, char *text);

G_END_DECLS
