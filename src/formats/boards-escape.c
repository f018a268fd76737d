/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-escape.h"

#include <string.h>

#define MAX_REFERENCE_DIGITS 7

/* Control characters, line and paragraph separators, and overrides of the text direction. */
static gboolean
is_unsafe (gunichar c)
{
  return g_unichar_iscntrl (c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
}

/* Returns where the reference at `p` ends, or NULL if there is none. */
static const char *
match_reference (const char *p, gunichar *c)
{
  guint n_digits = 0;

  if (p[0] != '&' || p[1] != '#')
    return NULL;

  *c = 0;
  for (p += 2; g_ascii_isdigit (*p) && n_digits < MAX_REFERENCE_DIGITS; p++, n_digits++)
    *c = *c * 10 + g_ascii_digit_value (*p);

  return *p == ';' && *c != 0 && g_unichar_validate (*c) ? p + 1 : NULL;
}

static void
append_character (GString *out, const char *p, gboolean as_reference)
{
  gunichar c;

  if (as_reference || match_reference (p, &c) != NULL)
    g_string_append_printf (out, "&#%u;", g_utf8_get_char (p));
  else if ((guchar) *p < 0x80)
    g_string_append_c (out, *p);
  else
    g_string_append_unichar (out, g_utf8_get_char (p));
}

void
boards_escape_value (GString *out, const char *value, BoardsFormat format)
{
  for (const char *p = value; *p != '\0'; p = g_utf8_next_char (p))
    {
      /* PDN escapes only the quote, so a backslash must not come before what it could escape. */
      gboolean backslash = *p == '\\' && format == BOARDS_FORMAT_PDN;

      if (*p == '"' || (*p == '\\' && !backslash))
        g_string_append_c (out, '\\');

      append_character (out, p,
                        backslash ? p[1] == '\0' || p[1] == '\\' || p[1] == '"'
                                  : is_unsafe (g_utf8_get_char (p)));
    }
}

void
boards_escape_comment (GString *out, const char *comment, const char *reserved)
{
  gboolean line_is_blank = FALSE;

  for (const char *p = comment; *p != '\0'; p = g_utf8_next_char (p))
    {
      gboolean at_edge = p == comment || p[1] == '\0';
      /* Readers take a line that begins so for the next game, or for a note to a program. */
      gboolean looks_like_markup = line_is_blank && ((*p == '[' && p[1] != '%') || *p == '%');

      if (*p == ' ' || *p == '\t' || *p == '\n')
        append_character (out, p, at_edge);
      else
        append_character (out, p,
                          *p == '}' || strchr (reserved, *p) != NULL || looks_like_markup ||
                              is_unsafe (g_utf8_get_char (p)));

      line_is_blank = *p == '\n' || (line_is_blank && !g_ascii_isgraph (*p));
    }
}

static void
unescape (GString *out, BoardsSpan span, gboolean is_value)
{
  for (const char *p = span.start; p < span.end;)
    {
      gunichar c;
      const char *end = match_reference (p, &c);

      if (end != NULL && end <= span.end)
        {
          g_string_append_unichar (out, c);
          p = end;
          continue;
        }

      if (is_value && *p == '\\' && p + 1 < span.end && (p[1] == '\\' || p[1] == '"'))
        p++;

      /* A line end in a tag comes from wrapping. */
      g_string_append_c (out, is_value && *p == '\n' ? ' ' : *p);
      p++;
    }
}

void
boards_unescape_value (GString *out, BoardsSpan span)
{
  unescape (out, span, TRUE);
}

void
boards_unescape_comment (GString *out, BoardsSpan span)
{
  while (span.start < span.end && g_ascii_isspace (*span.start))
    span.start++;
  while (span.start < span.end && g_ascii_isspace (span.end[-1]))
    span.end--;

  unescape (out, span, FALSE);
}
