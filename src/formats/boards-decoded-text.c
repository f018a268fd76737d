/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-decoded-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucnv.h>

#include "boards-encoding.h"
#include "boards-error.h"
#include "boards-limits.h"

#define CHUNK_SIZE BOARDS_MEGABYTE
#define FIRST_CAPACITY ((gsize) 64 * 1024)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* DOS ends a file with this character. It also stands in for NUL, which would end the text. */
#define SUBSTITUTE '\x1a'

/* Accented letters grow when they become UTF-8. */
#define MAX_TEXT_SIZE (BOARDS_MAX_FILE_SIZE / 4 * 5)

gboolean
boards_encoding_check_name (const char *name, GError **error)
{
  UErrorCode status = U_ZERO_ERROR;

  g_return_val_if_fail (name != NULL, FALSE);

  if (ucnv_countAliases (name, &status) > 0)
    return TRUE;

  g_set_error (error, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION,
               _ ("There is no encoding called “%s”. Try a name such as UTF-8 or windows-1252."),
               name);
  return FALSE;
}

static gboolean
check_size (guint64 size, gsize limit, GError **error)
{
  if (size > limit)
    g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                 /* Translators: %u is a number of megabytes. */
                 _ ("This file is too large. The limit is %u MB."), BOARDS_MAX_FILE_MEGABYTES);

  return size <= limit;
}

static gboolean
check_is_text (const char *bytes, gsize length, GError **error)
{
  if (boards_encoding_is_text (bytes, length))
    return TRUE;

  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                       _ ("This is not a game file. Games are plain text, in PDN or PGN."));
  return FALSE;
}

/* Removes padding from the end and NUL from the rest. Returns the new length. */
static gsize
remove_zeros (char *text, gsize length)
{
  while (length > 0 && (text[length - 1] == '\0' || text[length - 1] == SUBSTITUTE))
    length--;

  for (char *p = text; (p = memchr (p, '\0', text + length - p)) != NULL;)
    *p++ = SUBSTITUTE;

  text[length] = '\0';
  return length;
}

/* The size of the line end at `p`, other than a plain "\n", or 0. */
static gsize
measure_line_end (const char *p)
{
  /* A file that was twice converted for Windows has two returns. */
  if (*p == '\r')
    return p[1] == '\n' ? 2 : (p[1] == '\r' && p[2] == '\n' ? 3 : 1);
  if (p[0] == '\xc2')
    return p[1] == '\x85' ? 2 : 0;

  return strncmp (p, "\u2028", 3) == 0 || strncmp (p, "\u2029", 3) == 0 ? 3 : 0;
}

/* Also removes a byte-order mark. Returns the new length. */
static gsize
unify_line_ends (char *text)
{
  const char *from = text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? 3 : 0);
  char *to = text;

  for (;;)
    {
      gsize size = strcspn (from, "\r\xc2\xe2");

      memmove (to, from, size);
      to += size;
      from += size;
      if (*from == '\0')
        break;

      size = measure_line_end (from);
      *to++ = size > 0 ? '\n' : *from;
      from += MAX (size, 1);
    }

  *to = '\0';
  return to - text;
}

/* Replaces the source's bytes, which have room for one more, with clean text. */
static gboolean
decode (BoardsDecodedText *self, GError **error)
{
  BoardsEncoding encoding;

  if (boards_encoding_get_unit (self->text, self->length) == 1)
    self->length = remove_zeros (self->text, self->length);

  if (boards_encoding_detect (&encoding, self->text, self->length))
    {
      gsize size = boards_encoding_decode (&encoding, self->text, self->length, NULL);
      char *text;

      if (!check_size (size, MAX_TEXT_SIZE, error))
        return FALSE;

      text = g_malloc (size + 1);
      boards_encoding_decode (&encoding, self->text, self->length, text);
      remove_zeros (text, size);
      g_free (self->text);
      self->text = text;
    }

  self->length = unify_line_ends (self->text);
  self->guessed_code_page = encoding.doubtful ? encoding.code_page : NULL;

  return TRUE;
}

BoardsDecodedText *
boards_decoded_text_new (const char *bytes, gsize length, GError **error)
{
  g_autoptr (BoardsDecodedText) self = g_atomic_rc_box_new0 (BoardsDecodedText);

  if (!check_size (length, BOARDS_MAX_FILE_SIZE, error) || !check_is_text (bytes, length, error))
    return NULL;

  self->text = memcpy (g_malloc (length + 1), bytes, length);
  self->length = length;

  return decode (self, error) ? g_steal_pointer (&self) : NULL;
}

BoardsDecodedText *
boards_decoded_text_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (BoardsDecodedText) self = g_atomic_rc_box_new0 (BoardsDecodedText);
  gsize capacity = 0;
  gsize n_read;

  if (stream == NULL)
    return NULL;

  /* A pipe or a device has no size, so the limit is checked again while reading. */
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL &&
      !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                   BOARDS_MAX_FILE_SIZE, error))
    return NULL;

  do
    {
      if (self->length == capacity)
        {
          capacity = CLAMP (capacity * 2, FIRST_CAPACITY, BOARDS_MAX_FILE_SIZE + 1);
          self->text = g_realloc (self->text, capacity);
        }

      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), self->text + self->length,
                                    MIN (capacity - self->length, CHUNK_SIZE), &n_read, cancellable,
                                    error))
        return NULL;

      self->length += n_read;
      if (!check_is_text (self->text, self->length, error) ||
          !check_size (self->length, BOARDS_MAX_FILE_SIZE, error))
        return NULL;
    }
  while (n_read > 0);

  self->text = g_realloc (self->text, self->length + 1);
  return decode (self, error) ? g_steal_pointer (&self) : NULL;
}

BoardsDecodedText *
boards_decoded_text_ref (BoardsDecodedText *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_source (gpointer data)
{
  BoardsDecodedText *self = data;

  g_free (self->text);
}

void
boards_decoded_text_unref (BoardsDecodedText *self)
{
  g_atomic_rc_box_release_full (self, clear_source);
}
