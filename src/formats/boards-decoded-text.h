/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* The text of a file of games, whatever encoding and line ends it came in. It never changes, so
 * threads may share it. */
typedef struct
{
  char *text; /* UTF-8 with "\n" for line ends, and no NUL but the last */
  gsize length;
  const char *guessed_code_page; /* Set if the guess is doubtful enough for a warning */
} BoardsDecodedText;

/* Fails, with a message for the user, if no encoding has this name. */
gboolean boards_encoding_check_name (const char *name, GError **error);

/* Both refuse what is too large or not plain text. */
BoardsDecodedText *boards_decoded_text_new (const char *bytes, gsize length, GError **error);
BoardsDecodedText *
boards_decoded_text_load (GFile *file, GCancellable *cancellable, GError **error);

BoardsDecodedText *boards_decoded_text_ref (BoardsDecodedText *self);
void boards_decoded_text_unref (BoardsDecodedText *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsDecodedText, boards_decoded_text_unref)

G_END_DECLS
