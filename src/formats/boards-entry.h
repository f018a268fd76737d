/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-reader.h"
#include "boards-tags.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ENTRY (boards_entry_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEntry, boards_entry, BOARDS, ENTRY, GObject)

/* One game of an opened file, as a list shows it. It holds no moves, and reads them again when they
 * are wanted. The read-only property "search-text", for a GtkStringFilter, has all of its fields
 * and its result, also without accents. */

/* `reader` is as it was before it gave `reading`. */
BoardsEntry *
boards_entry_new (const BoardsReader *reader, const BoardsReading *reading, guint number);

/* Its place in the file, from 1. */
guint boards_entry_get_number (BoardsEntry *self);

/* NULL if the game was refused. Its first fault then says why. */
BoardsRules *boards_entry_get_rules (BoardsEntry *self);

/* Printable plain text, not markup, or NULL if it is unknown. */
const char *boards_entry_get_field (BoardsEntry *self, BoardsField field);

BoardsResult boards_entry_get_result (BoardsEntry *self);
guint boards_entry_get_n_plies (BoardsEntry *self);

/* Whether there is any fault or warning, and whether there is a fault. */
gboolean boards_entry_has_notices (BoardsEntry *self);
gboolean boards_entry_is_faulty (BoardsEntry *self);

/* The game's record, and its faults and warnings with their lines and columns. The caller frees the
 * reading, and may take the record out of it first with g_steal_pointer(). */
BoardsReading *boards_entry_read (BoardsEntry *self);

G_END_DECLS
