/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-reader.h"

G_BEGIN_DECLS

/* The text of single games. The reader gives a game the comments that stand before it, and the last
 * game also those after it. Other text between games belongs to none. */

typedef struct
{
  gsize start;
  gsize length;
} BoardsExtent;

/* The length of a text without the white space at its end. */
gsize boards_game_text_measure (const char *text, gsize length);

/* The comments in the text between games from `start` to `end`, as an array of BoardsSpan. `joined`
 * is set to their text as the game has it, or NULL. The caller frees both. */
GArray *boards_game_text_list_comments (const BoardsDecodedText *input,
                                        const char *start,
                                        const char *end,
                                        char **joined);

/* Appends the reader's next game as it is written, with its comments and a final result or star, so
 * that it can stand anywhere. If `flat`, one without faults is written anew, without nested
 * variations. Returns where the game itself is in `out`. */
BoardsExtent boards_game_text_append (GString *out, BoardsReader reader, gboolean flat);

/* The text of a record, without a last line end, for the caller to free. It fails if the text could
 * not be read again, as when it passes a limit. */
char *boards_game_text_write (const BoardsRecord *record, GError **error);

G_END_DECLS
