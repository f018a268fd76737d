/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-text-file.h"

#include "boards-limits.h"

#define CHUNK_SIZE ((gsize) 64 * 1024)

GString *
boards_text_file_read_bytes (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GString) bytes = g_string_new (NULL);
  gssize n_read;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  if (info != NULL &&
      !boards_decoded_text_check_size (
          g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;

  /* A pipe or a device has no size and may have no end, which rules out g_file_load_contents(). */
  do
    {
      char chunk[CHUNK_SIZE];

      n_read =
          g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, cancellable, error);
      if (n_read < 0)
        return NULL;

      g_string_append_len (bytes, chunk, n_read);
    }
  while (n_read > 0 && bytes->len <= BOARDS_MAX_FILE_SIZE);

  return g_steal_pointer (&bytes);
}

BoardsDecodedText *
boards_text_file_read (GFile *file, const char *encoding, GCancellable *cancellable, GError **error)
{
  GString *bytes = boards_text_file_read_bytes (file, cancellable, error);

  return bytes != NULL ? boards_decoded_text_new_take (bytes, encoding, error) : NULL;
}
