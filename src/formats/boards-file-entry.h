/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-reader.h"
#include "boards-tags.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FILE_ENTRY (boards_file_entry_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFileEntry, boards_file_entry, BOARDS, FILE_ENTRY, GObject)

/* One game of an opened file, as a list shows it. It holds no moves, and reads them again when they
 * are wanted. The read-only property "search-text", for a GtkStringFilter, has all of its fields
 * and its result, also without accents. */

/* `reader` is as it was before it gave `game`. */
BoardsFileEntry *
boards_file_entry_new (const BoardsReader *reader, const BoardsParsedGame *game, guint number);

/* Its place in the file, from 1. */
guint boards_file_entry_get_number (BoardsFileEntry *self);

/* NULL if the game was refused. Its first fault then says why. */
BoardsRules *boards_file_entry_get_rules (BoardsFileEntry *self);

/* Printable plain text, not markup, or NULL if it is unknown. */
const char *boards_file_entry_get_field (BoardsFileEntry *self, BoardsField field);

BoardsResult boards_file_entry_get_result (BoardsFileEntry *self);

/* Whether there is any fault or warning. */
gboolean boards_file_entry_has_diagnostics (BoardsFileEntry *self);

/* The game's record, and its faults and warnings with their lines and columns. The caller frees the
 * result, and may take the record out of it first with g_steal_pointer(). */
BoardsParsedGame *boards_file_entry_read (BoardsFileEntry *self);

G_END_DECLS
