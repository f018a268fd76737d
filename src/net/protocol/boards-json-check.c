/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-json-check.h"

#include <string.h>

#define MAX_DEPTH 8

typedef struct
{
  const char *next;
  const char *end;
} Cursor;

static gboolean skip_value (Cursor *cursor, guint depth);

static gboolean
skip_one_of (Cursor *cursor, const char *characters)
{
  if (cursor->next == cursor->end || strchr (characters, *cursor->next) == NULL)
    return FALSE;

  cursor->next++;
  return TRUE;
}

static gboolean
skip_run_of (Cursor *cursor, const char *characters)
{
  const char *start = cursor->next;

  while (skip_one_of (cursor, characters))
    continue;

  return cursor->next > start;
}

static gboolean
skip_word (Cursor *cursor, const char *word)
{
  gsize length = strlen (word);

  if ((gsize) (cursor->end - cursor->next) < length || memcmp (cursor->next, word, length) != 0)
    return FALSE;

  cursor->next += length;
  return TRUE;
}

/* With the white space on both sides. */
static gboolean
skip_mark (Cursor *cursor, const char *mark)
{
  gboolean found;

  skip_run_of (cursor, " \t\r\n");
  found = skip_one_of (cursor, mark);
  skip_run_of (cursor, " \t\r\n");

  return found;
}

/* The value of four hexadecimal digits, or 0. */
static guint
read_code_unit (Cursor *cursor)
{
  guint unit = 0;

  for (guint i = 0; i < 4; i++)
    {
      if (!skip_one_of (cursor, "0123456789abcdefABCDEF"))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (cursor->next[-1]);
    }

  return unit;
}

static gboolean
skip_escape (Cursor *cursor)
{
  guint unit;

  if (!skip_word (cursor, "u"))
    return skip_one_of (cursor, "\"\\/bfnrt");

  unit = read_code_unit (cursor);
  if ((unit & 0xfc00) == 0xd800)
    return skip_word (cursor, "\\u") && (read_code_unit (cursor) & 0xfc00) == 0xdc00;

  return unit != 0 && (unit & 0xfc00) != 0xdc00;
}

static gboolean
skip_string (Cursor *cursor)
{
  if (!skip_word (cursor, "\""))
    return FALSE;

  while (cursor->next < cursor->end)
    {
      guchar c = *cursor->next++;

      if (c == '"')
        return TRUE;
      if (c < ' ' || (c == '\\' && !skip_escape (cursor)))
        return FALSE;
    }

  return FALSE;
}

static gboolean
skip_number (Cursor *cursor)
{
  static const char digits[] = "0123456789";

  skip_word (cursor, "-");
  if (!skip_word (cursor, "0") && !skip_run_of (cursor, digits))
    return FALSE;
  if (skip_word (cursor, ".") && !skip_run_of (cursor, digits))
    return FALSE;
  if (!skip_one_of (cursor, "eE"))
    return TRUE;

  skip_one_of (cursor, "+-");
  return skip_run_of (cursor, digits);
}

/* What follows the opening bracket of an object or an array. */
static gboolean
skip_contents (Cursor *cursor, gboolean has_names, guint depth)
{
  const char *closing = has_names ? "}" : "]";

  if (depth > MAX_DEPTH)
    return FALSE;
  if (skip_mark (cursor, closing))
    return TRUE;

  do
    {
      if (has_names && !(skip_string (cursor) && skip_mark (cursor, ":")))
        return FALSE;
      if (!skip_value (cursor, depth))
        return FALSE;
    }
  while (skip_mark (cursor, ","));

  return skip_mark (cursor, closing);
}

static gboolean
skip_value (Cursor *cursor, guint depth)
{
  if (skip_one_of (cursor, "{["))
    return skip_contents (cursor, cursor->next[-1] == '{', depth + 1);
  if (cursor->next < cursor->end && *cursor->next == '"')
    return skip_string (cursor);

  return skip_word (cursor, "true") || skip_word (cursor, "false") || skip_word (cursor, "null") ||
         skip_number (cursor);
}

gboolean
boards_json_check (const char *text, gsize length)
{
  Cursor cursor;

  if (length == 0 || !g_utf8_validate_len (text, length, NULL))
    return FALSE;

  cursor = (Cursor){ text, text + length };
  return skip_mark (&cursor, "{") && skip_contents (&cursor, TRUE, 1) && cursor.next == cursor.end;
}
