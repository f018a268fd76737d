/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-name.h"

#include <string.h>

#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

/* The joiners are part of some scripts and of emoji. Other invisible characters could reverse the
 * direction of a line or break it. */
static gboolean
is_allowed_in_name (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  if (type == G_UNICODE_FORMAT)
    return c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER;

  return type != G_UNICODE_CONTROL && type != G_UNICODE_LINE_SEPARATOR &&
         type != G_UNICODE_PARAGRAPH_SEPARATOR;
}

static gboolean
is_visible (gunichar c)
{
  /* Hangul fillers and the empty Braille cell count as letters and symbols, yet show nothing. */
  gboolean is_blank = c == 0x115f || c == 0x3164 || c == 0xffa0 || c == 0x2800;

  return !is_blank && !g_unichar_isspace (c) && !g_unichar_iszerowidth (c);
}

/* Unlike g_strstrip(), this knows the spaces of every script. */
static const char *
trim (char *text)
{
  char *end = text + strlen (text);

  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';

  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

gboolean
boards_name_clean (const char *text, char *name)
{
  g_autofree char *normal = NULL;
  gboolean visible = FALSE;
  const char *trimmed;

  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;

  normal = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  trimmed = trim (normal);

  for (const char *p = trimmed; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!is_allowed_in_name (c))
        return FALSE;
      visible |= is_visible (c);
    }

  if (!visible || g_utf8_strlen (trimmed, -1) > BOARDS_MAX_NAME_LENGTH)
    return FALSE;

  g_strlcpy (name, trimmed, BOARDS_NAME_SIZE);
  return TRUE;
}
