/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-file-entry.h"
#include "boards-main-line.h"

G_BEGIN_DECLS

/* For any thread */

/* The field after boards_fold(), or "" if it is unknown. */
const char *boards_file_entry_get_folded_field (BoardsFileEntry *self, BoardsField field);

const BoardsMainLine *boards_file_entry_get_main_line (BoardsFileEntry *self);

/* Whether all that is constant in them is the same. */
gboolean boards_file_entry_equal (BoardsFileEntry *a, BoardsFileEntry *b);

/* For the main thread */

/* The entry that has taken its place, or else itself. */
BoardsFileEntry *boards_file_entry_get_latest (BoardsFileEntry *self);
void boards_file_entry_set_successor (BoardsFileEntry *self, BoardsFileEntry *successor);

/* A reader that gives its game next. It holds no reference to its input. */
BoardsReader boards_file_entry_get_reader (BoardsFileEntry *self);
void boards_file_entry_move (BoardsFileEntry *self, BoardsDecodedText *input, BoardsPlace place);

/* A change is notified by the second, so that a whole list can be numbered first. */
void boards_file_entry_set_number (BoardsFileEntry *self, guint number);
void boards_file_entry_notify_number (BoardsFileEntry *self);

G_END_DECLS
