/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The text of a file of games, whatever encoding and line ends it came in. It never changes, so
 * threads may share it. */
typedef struct
{
  char *text; /* UTF-8 with "\n" for line ends, and no NUL but the last */
  gsize length;
  const char *encoding;         /* The one given or detected, or NULL for valid UTF-8 */
  const char *guessed_encoding; /* The encoding used, if it may have garbled a word; else NULL */
} BoardsDecodedText;

/* Fails, with a message for the user, if no encoding has this name. */
gboolean boards_encoding_check_name (const char *name, GError **error);

/* Fails if a file of this many bytes is too large to read. */
gboolean boards_decoded_text_check_size (guint64 size, GError **error);

/* Both detect the encoding if `encoding` is NULL. They refuse bytes that are too many, are not
 * plain text, or are not valid in a given encoding. The second frees `bytes`, to save a copy. */
BoardsDecodedText *
boards_decoded_text_new (const char *bytes, gsize length, const char *encoding, GError **error);
BoardsDecodedText *
boards_decoded_text_new_take (GString *bytes, const char *encoding, GError **error);

BoardsDecodedText *boards_decoded_text_ref (BoardsDecodedText *self);
void boards_decoded_text_unref (BoardsDecodedText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsDecodedText, boards_decoded_text_unref)

G_END_DECLS
