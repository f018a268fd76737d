/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-text-line.h"

#include "boards-text.h"

char *
boards_text_make_line (const char *text, guint max_length)
{
  g_autofree char *printable = boards_text_make_printable (text);

  g_strstrip (printable);
  return g_strchomp (
      g_utf8_substring (printable, 0, MIN (g_utf8_strlen (printable, -1), max_length)));
}
