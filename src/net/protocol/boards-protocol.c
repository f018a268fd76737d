/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-protocol.h"

#include "boards-name.h"
#include "boards-net-error.h"

gboolean
boards_name_parse (const char *text, char *name, GError **error)
{
  return boards_name_clean (text, name) || boards_net_fail (error, BOARDS_NET_ERROR_BAD_NAME);
}

char *
boards_pasted_text_clean (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  GString *clean = g_string_new (NULL);

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (g_unichar_type (c) != G_UNICODE_FORMAT)
        g_string_append_unichar (clean, g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION ? '-' : c);
    }

  return g_strstrip (g_string_free (clean, FALSE));
}

gboolean
boards_code_parse (const char *text, char *code, GError **error)
{
  g_autofree char *clean = boards_pasted_text_clean (text);
  gsize length = 0;

  for (const char *p = clean; *p != '\0'; p++)
    {
      if (g_ascii_isspace (*p) || *p == '-')
        continue;
      if (length == BOARDS_CODE_LENGTH || !g_ascii_isalnum (*p))
        return boards_net_fail (error, BOARDS_NET_ERROR_BAD_CODE);

      code[length++] = g_ascii_toupper (*p);
    }

  code[length] = '\0';
  return length == BOARDS_CODE_LENGTH || boards_net_fail (error, BOARDS_NET_ERROR_BAD_CODE);
}

gboolean
boards_hex_parse (const char *text, gsize length, char *hex)
{
  if (text == NULL || strspn (text, "0123456789abcdef") != length || text[length] != '\0')
    return FALSE;

  g_strlcpy (hex, text, length + 1);
  return TRUE;
}
