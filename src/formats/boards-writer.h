/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

/* Appends a record as PDN 3.0 or PGN, whichever its game uses. It ends with a line end. */
void boards_write_record (GString *out, const BoardsRecord *record);

/* The same for programs that end a variation at the first ")". A variation inside another comes
 * after it instead, and repeats the moves that lead to it from the main line. */
void boards_write_flat_record (GString *out, const BoardsRecord *record);

/* The text of a file that holds an array of BoardsRecord. The caller frees it. */
char *boards_write_records (const GPtrArray *records);

/* "pdn" or "pgn". */
const char *boards_get_file_extension (BoardsRules *rules);

/* A name such as "Anna - Ion 2026.03.14.pdn", which is safe on any file system whatever the tags
 * hold. The caller frees it. */
char *boards_suggest_file_name (const BoardsRecord *record);

G_END_DECLS
