/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-protocol.h"

#include "boards-net-error.h"

#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

/* The joiners are part of some scripts and of emoji. Other invisible characters could turn a line
 * round or break it. */
static gboolean
is_allowed_in_name (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  if (type == G_UNICODE_FORMAT)
    return c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;

  return type != G_UNICODE_CONTROL && type != G_UNICODE_LINE_SEPARATOR &&
         type != G_UNICODE_PARAGRAPH_SEPARATOR;
}

gboolean
boards_name_parse (const char *text, char *name, GError **error)
{
  g_autofree char *normal = NULL;
  gboolean visible = FALSE;

  if (!g_utf8_validate (text, -1, NULL))
    return boards_net_fail (error, BOARDS_NET_ERROR_BAD_NAME);

  normal = g_strstrip (g_utf8_normalize (text, -1, G_NORMALIZE_NFC));

  for (const char *p = normal; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_allowed_in_name (c))
        return boards_net_fail (error, BOARDS_NET_ERROR_BAD_NAME);
      visible |= !g_unichar_isspace (c) && !g_unichar_iszerowidth (c);
    }

  if (!visible || g_utf8_strlen (normal, -1) > BOARDS_MAX_NAME_LENGTH)
    return boards_net_fail (error, BOARDS_NET_ERROR_BAD_NAME);

  g_strlcpy (name, normal, BOARDS_NAME_SIZE);
  return TRUE;
}

gboolean
boards_code_parse (const char *text, char *code, GError **error)
{
  gsize length = 0;

  for (const char *p = text; *p != '\0'; p++)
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
