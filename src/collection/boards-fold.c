/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-fold.h"

#include <string.h>

#define DEGREE_SIGN 0xb0
#define MASCULINE_ORDINAL 0xba

static void
append_ascii (GString *out, const char *text)
{
  for (; *text != '\0'; text++)
    g_string_append_c (out, g_ascii_tolower (*text));
}

static void
append_letter (GString *out, gunichar letter)
{
  char text[8] = { 0 };
  g_autofree char *plain = NULL;

  /* This covers what has no decomposition, such as "ł", "ß" and curly quotes. */
  g_unichar_to_utf8 (g_unichar_tolower (letter), text);
  plain = g_str_to_ascii (text, "C");
  append_ascii (out, strchr (plain, '?') == NULL ? plain : text);
}

static void
append_character (GString *out, gunichar c)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize n_parts;

  /* Both are typed in an ordinal such as "1°". */
  if (c == DEGREE_SIGN || c == MASCULINE_ORDINAL)
    {
      g_string_append_unichar (out, DEGREE_SIGN);
      return;
    }

  n_parts = g_unichar_fully_decompose (c, TRUE, parts, G_N_ELEMENTS (parts));
  for (gsize i = 0; i < n_parts; i++)
    if (!g_unichar_ismark (parts[i]))
      append_letter (out, parts[i]);
}

void
boards_fold_append (GString *out, const char *text)
{
  gsize start = out->len;
  gboolean after_space = FALSE;

  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      gboolean ascii = (guchar) *p < 0x80;

      if (ascii ? g_ascii_isspace (*p) : g_unichar_isspace (g_utf8_get_char (p)))
        {
          after_space = out->len > start;
          continue;
        }

      if (after_space)
        g_string_append_c (out, ' ');
      after_space = FALSE;

      if (ascii)
        g_string_append_c (out, g_ascii_tolower (*p));
      else
        append_character (out, g_utf8_get_char (p));
    }
}

char *
boards_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  boards_fold_append (folded, text);
  return g_string_free (folded, FALSE);
}
