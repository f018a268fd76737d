/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-reader.h"
#include "boards-tags.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FILE_ENTRY (boards_file_entry_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFileEntry, boards_file_entry, BOARDS, FILE_ENTRY, GObject)

/* One game of an opened file, as a list shows it. It holds no moves, and reads them again when they
 * are wanted.
 *
 * Its number and what it reads follow the changes to its collection, and are for the main thread.
 * All else is constant, for any thread. So a game that is replaced gets a new entry, but the
 * collection still takes the old one for it. The read-only property "number" is notified. */

/* `reader` is as it was before it gave `game`. */
BoardsFileEntry *
boards_file_entry_new (const BoardsReader *reader, const BoardsParsedGame *game, guint number);

/* Its place in the file, from 1, or 0 while it is deleted. */
guint boards_file_entry_get_number (BoardsFileEntry *self);

/* NULL if the game was refused. Its first fault then says why. */
BoardsRules *boards_file_entry_get_rules (BoardsFileEntry *self);

/* Printable plain text, not markup, or NULL if it is unknown. */
const char *boards_file_entry_get_field (BoardsFileEntry *self, BoardsField field);

BoardsResult boards_file_entry_get_result (BoardsFileEntry *self);

/* The length of the main line in moves, of which each side makes one. */
guint boards_file_entry_get_length (BoardsFileEntry *self);

/* The number of its opening, or 0 if it has none. */
guint boards_file_entry_get_opening (BoardsFileEntry *self);

/* Whether there is any fault or warning. */
gboolean boards_file_entry_has_diagnostics (BoardsFileEntry *self);

/* Whether there is a fault, so that its record lacks some of its text. */
gboolean boards_file_entry_is_faulty (BoardsFileEntry *self);

/* The game's record, and its faults and warnings with their lines and columns. The caller frees the
 * result, and may take the record out of it first with g_steal_pointer(). */
BoardsParsedGame *boards_file_entry_read (BoardsFileEntry *self);

G_END_DECLS
