/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-hub-line.h"

#include <stdio.h>
#include <string.h>

#include "boards-error.h"

#define SPACES " \t\r\n"
#define MAX_SECONDS 1e9

gboolean
boards_hub_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION, format, arguments));
  va_end (arguments);

  return FALSE;
}

void
boards_hub_send (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  puts (line);
  fflush (stdout);
}

static char *
read_until (const char **text, const char *stops)
{
  gsize length = strcspn (*text, stops);

  *text += length;
  return g_strndup (*text - length, length);
}

static gboolean
read_argument (BoardsHubLine *self, const char **text, GError **error)
{
  g_autofree char *name = read_until (text, SPACES "=");
  g_autofree char *value = NULL;

  if (*name == '\0')
    return boards_hub_fail (error, "a value has no name");

  if (g_str_has_prefix (*text, "=\""))
    {
      *text += 2;
      value = read_until (text, "\"");
      if (**text == '\0')
        return boards_hub_fail (error, "the value of %s has no closing quote", name);
      (*text)++;
    }
  else
    {
      *text += **text == '=';
      value = read_until (text, SPACES);
    }

  g_hash_table_insert (self->arguments, g_steal_pointer (&name), g_steal_pointer (&value));
  return TRUE;
}

char *
boards_hub_line_read_command (const char *text)
{
  text += strspn (text, SPACES);
  return read_until (&text, SPACES);
}

BoardsHubLine *
boards_hub_line_parse (const char *text, GError **error)
{
  BoardsHubLine *self = g_new (BoardsHubLine, 1);

  text += strspn (text, SPACES);
  text += strcspn (text, SPACES);
  self->arguments = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (text += strspn (text, SPACES); *text != '\0'; text += strspn (text, SPACES))
    if (!read_argument (self, &text, error))
      {
        boards_hub_line_free (self);
        return NULL;
      }

  return self;
}

void
boards_hub_line_free (BoardsHubLine *self)
{
  g_hash_table_unref (self->arguments);
  g_free (self);
}

const char *
boards_hub_line_get (const BoardsHubLine *self, const char *name)
{
  return g_hash_table_lookup (self->arguments, name);
}

gboolean
boards_hub_line_get_count (const BoardsHubLine *self,
                           const char *name,
                           guint64 min,
                           guint64 max,
                           guint64 *value,
                           GError **error)
{
  const char *text = boards_hub_line_get (self, name);

  return text == NULL || g_ascii_string_to_unsigned (text, 10, min, max, value, NULL) ||
         boards_hub_fail (
             error, "%s has to be a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT,
             name, min, max);
}

gboolean
boards_hub_line_get_seconds (const BoardsHubLine *self,
                             const char *name,
                             double min,
                             double *value,
                             GError **error)
{
  const char *text = boards_hub_line_get (self, name);
  char *end;
  double seconds;

  if (text == NULL)
    return TRUE;

  seconds = g_ascii_strtod (text, &end);
  if (end == text || *end != '\0' || !(seconds >= min && seconds <= MAX_SECONDS))
    return boards_hub_fail (error, "%s has to be a number of seconds", name);

  *value = seconds;
  return TRUE;
}
