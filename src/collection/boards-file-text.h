/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-decoded-text.h"

G_BEGIN_DECLS

/* The bytes of a file together with their decoded text, so that a part of the text can be changed
 * while all other bytes stay. It never changes. The functions that take a GFile block. */
typedef struct
{
  GBytes *bytes;
  BoardsDecodedText *decoded;
  const char *encoding; /* The one that the user gave, interned, or NULL to detect it */
} BoardsFileText;

/* Replaces the decoded text from `start` to `end`. */
typedef struct
{
  gsize start;
  gsize end;
  char *text;           /* With "\n" for line ends */
  const char *line_end; /* What those are written as. If NULL, it is set to the one in use there. */
} BoardsSplice;

/* It frees `bytes`. The errors are those of boards_decoded_text_new(). */
BoardsFileText *boards_file_text_new_take (GString *bytes, const char *encoding, GError **error);
BoardsFileText *boards_file_text_read (GFile *file,
                                       const char *encoding,
                                       GCancellable *cancellable,
                                       GError **error);
void boards_file_text_free (BoardsFileText *self);

/* A copy with an array of BoardsSplice applied, which are in order and do not overlap. It keeps the
 * encoding if the new text can be read back from that, and is otherwise UTF-8. */
BoardsFileText *
boards_file_text_splice (const BoardsFileText *self, GArray *splices, GError **error);

/* Fails with BOARDS_COLLECTION_ERROR_CHANGED if writing to `file` would lose other bytes than
 * these. */
gboolean boards_file_text_check_unchanged (const BoardsFileText *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsFileText, boards_file_text_free)

G_END_DECLS
