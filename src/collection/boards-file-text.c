/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-file-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>
#include <unicode/ucnv.h>

#include "boards-collection.h"
#include "boards-text-file.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CHUNK_SIZE ((gsize) 64 * 1024)

/* The same place in the decoded text and in its source, which is the file as UTF-8 with its own
 * line ends. */
typedef struct
{
  const char *decoded;
  const char *source;
  const char *line_end; /* The last that was passed, or NULL */
} Cursor;

BoardsFileText *
boards_file_text_new_take (GString *bytes, const char *encoding, GError **error)
{
  g_autoptr (GBytes) kept = g_string_free_to_bytes (bytes);
  gsize size;
  const char *data = g_bytes_get_data (kept, &size);
  BoardsDecodedText *decoded = boards_decoded_text_new (data, size, encoding, error);
  BoardsFileText *self;

  if (decoded == NULL)
    return NULL;

  self = g_new (BoardsFileText, 1);
  self->decoded = decoded;
  self->encoding = g_intern_string (encoding);

  /* Plain UTF-8 is held once. */
  if (size == decoded->length && memcmp (data, decoded->text, size) == 0)
    self->bytes =
        g_bytes_new_with_free_func (decoded->text, size, (GDestroyNotify) boards_decoded_text_unref,
                                    boards_decoded_text_ref (decoded));
  else
    self->bytes = g_steal_pointer (&kept);

  return self;
}

BoardsFileText *
boards_file_text_read (GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  GString *bytes = boards_text_file_read_bytes (file, cancellable, error);

  return bytes != NULL ? boards_file_text_new_take (bytes, encoding, error) : NULL;
}

void
boards_file_text_free (BoardsFileText *self)
{
  g_bytes_unref (self->bytes);
  boards_decoded_text_unref (self->decoded);
  g_free (self);
}

/* Encodings */

/* What cannot be converted is replaced, so the caller has to check the result. */
static GString *
convert (const char *text, gsize length, const char *to, const char *from)
{
  UErrorCode status = U_ZERO_ERROR;
  int32_t size = ucnv_convert (to, from, NULL, 0, text, (int32_t) length, &status);
  GString *converted = g_string_set_size (g_string_new (NULL), size);

  status = U_ZERO_ERROR;
  ucnv_convert (to, from, converted->str, size, text, (int32_t) length, &status);
  return converted;
}

/* Returns NULL if the bytes cannot be had back from it. The text ends with a NUL. */
static GBytes *
make_source (const BoardsFileText *self)
{
  const char *encoding = self->decoded->encoding;
  g_autoptr (GString) source = NULL;
  g_autoptr (GBytes) back = NULL;

  if (encoding == NULL)
    return g_bytes_ref (self->bytes);

  source = convert (g_bytes_get_data (self->bytes, NULL), g_bytes_get_size (self->bytes), "UTF-8",
                    encoding);
  back = g_string_free_to_bytes (convert (source->str, source->len, encoding, "UTF-8"));

  return g_bytes_equal (back, self->bytes) ? g_string_free_to_bytes (g_steal_pointer (&source))
                                           : NULL;
}

/* Splicing */

/* The line end that the source has where the decoded text has one. */
static const char *
identify_line_end (const char *source)
{
  static const char *const line_ends[] = { "\r\r\n", "\r\n", "\r", "\xc2\x85", "\u2028", "\u2029" };

  for (guint i = 0; i < G_N_ELEMENTS (line_ends); i++)
    if (strncmp (source, line_ends[i], strlen (line_ends[i])) == 0)
      return line_ends[i];

  return "\n";
}

static void
advance (Cursor *self, const char *to)
{
  for (const char *end; (end = memchr (self->decoded, '\n', to - self->decoded)) != NULL;)
    {
      self->source += end - self->decoded;
      self->line_end = identify_line_end (self->source);
      self->source += strlen (self->line_end);
      self->decoded = end + 1;
    }

  self->source += to - self->decoded;
  self->decoded = to;
}

/* That of the cursor's line, or else of the line before. A separator of Unicode's is not copied,
 * since other programs do not know it. */
static const char *
choose_line_end (Cursor cursor)
{
  const char *end = strchr (cursor.decoded, '\n');

  if (end != NULL)
    advance (&cursor, end + 1);

  return cursor.line_end != NULL && *cursor.line_end == '\r' ? cursor.line_end : "\n";
}

static void
append_lines (GString *out, const char *text, const char *line_end)
{
  for (const char *end; (end = strchr (text, '\n')) != NULL; text = end + 1)
    g_string_append (g_string_append_len (out, text, end - text), line_end);

  g_string_append (out, text);
}

static GString *
splice_source (const BoardsDecodedText *decoded, GBytes *source, GArray *splices)
{
  gsize size;
  const char *data = g_bytes_get_data (source, &size);
  const char *copied = data;
  GString *out = g_string_sized_new (size + CHUNK_SIZE);
  Cursor cursor = { decoded->text, data };

  if (strncmp (data, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    cursor.source += strlen (BYTE_ORDER_MARK);

  for (guint i = 0; i < splices->len; i++)
    {
      BoardsSplice *splice = &g_array_index (splices, BoardsSplice, i);

      advance (&cursor, decoded->text + splice->start);
      g_string_append_len (out, copied, cursor.source - copied);

      if (splice->line_end == NULL)
        splice->line_end = choose_line_end (cursor);
      append_lines (out, splice->text, splice->line_end);

      advance (&cursor, decoded->text + splice->end);
      copied = cursor.source;
    }

  return g_string_append_len (out, copied, data + size - copied);
}

static gboolean
skip_equal (const char **text, const char *expected, gsize length)
{
  if (strncmp (*text, expected, length) != 0)
    return FALSE;

  *text += length;
  return TRUE;
}

/* Whether the new file reads as the old text with these splices. */
static gboolean
reads_back (const BoardsFileText *new, const BoardsDecodedText *old, const GArray *splices)
{
  const char *text = new->decoded->text;
  gsize done = 0;

  for (guint i = 0; i < splices->len; i++)
    {
      const BoardsSplice *splice = &g_array_index (splices, BoardsSplice, i);

      if (!skip_equal (&text, old->text + done, splice->start - done) ||
          !skip_equal (&text, splice->text, strlen (splice->text)))
        return FALSE;
      done = splice->end;
    }

  return g_str_equal (text, old->text + done);
}

static BoardsFileText *
fail_to_encode (GError **error)
{
  g_set_error_literal (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_UNSAFE,
                       _ ("Some characters in this file are damaged, and changing it would lose "
                          "them. Save under another name."));
  return NULL;
}

BoardsFileText *
boards_file_text_splice (const BoardsFileText *self, GArray *splices, GError **error)
{
  const char *encoding = self->decoded->encoding;
  g_autoptr (GBytes) source = make_source (self);
  g_autoptr (GString) spliced = NULL;
  BoardsFileText *new;

  if (source == NULL)
    return fail_to_encode (error);

  spliced = splice_source (self->decoded, source, splices);
  g_clear_pointer (&source, g_bytes_unref);

  if (encoding != NULL)
    {
      new = boards_file_text_new_take (convert (spliced->str, spliced->len, encoding, "UTF-8"),
                                       self->encoding, NULL);
      if (new != NULL && reads_back (new, self->decoded, splices))
        return new;

      g_clear_pointer (&new, boards_file_text_free);
    }

  new = boards_file_text_new_take (g_steal_pointer (&spliced), NULL, error);
  if (new == NULL || reads_back (new, self->decoded, splices))
    return new;

  boards_file_text_free (new);
  return fail_to_encode (error);
}

/* The file on the disk */

/* The bytes are compared, since two changes can have the same time and size. */
gboolean
boards_file_text_check_unchanged (const BoardsFileText *self, GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  char chunk[CHUNK_SIZE];
  gsize left;
  const char *expected = g_bytes_get_data (self->bytes, &left);
  gsize n_read;

  /* A missing file has nothing to lose, and writing refuses a pipe, which could block here. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return TRUE;

  stream = g_file_read (file, NULL, error);
  if (stream == NULL)
    return FALSE;

  do
    {
      if (!g_input_stream_read_all (G_INPUT_STREAM (stream), chunk, CHUNK_SIZE, &n_read, NULL,
                                    error))
        return FALSE;

      if (n_read != MIN (left, CHUNK_SIZE) || memcmp (chunk, expected, n_read) != 0)
        {
          g_set_error_literal (error, BOARDS_COLLECTION_ERROR, BOARDS_COLLECTION_ERROR_CHANGED,
                               _ ("Another program has changed this file."));
          return FALSE;
        }

      expected += n_read;
      left -= n_read;
    }
  while (n_read == CHUNK_SIZE);

  return TRUE;
}
