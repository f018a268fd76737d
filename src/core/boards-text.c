/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-text.h"

static gboolean
is_direction_override (gunichar c)
{
  return (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

char *
boards_text_make_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_iscntrl (c))
        g_string_append_printf (printable, "\\x%02x", c);
      else if (is_direction_override (c))
        g_string_append_printf (printable, "\\u%04x", c);
      else
        g_string_append_unichar (printable, c);
    }

  return g_string_free (printable, FALSE);
}

void
boards_text_append_sentence (GString *text, const char *sentence)
{
  if (sentence == NULL || *sentence == '\0')
    return;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);

  if (g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (text->str + text->len))))
    g_string_append_c (text, '.');
}

void
boards_text_append_item (GString *list, const char *separator, const char *item)
{
  if (item != NULL)
    g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
}
