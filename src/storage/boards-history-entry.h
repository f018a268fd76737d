/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-record.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HISTORY_ENTRY (boards_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHistoryEntry, boards_history_entry, BOARDS, HISTORY_ENTRY, GObject)

/* One match of the history, as it was when the history was listed. It owns all that it returns. */

GFile *boards_history_entry_get_file (BoardsHistoryEntry *self);

/* The rounds, of BoardsRecord, or NULL if the file cannot be read. */
GPtrArray *boards_history_entry_get_rounds (BoardsHistoryEntry *self);

/* Why there are no rounds, or NULL if there are. */
const GError *boards_history_entry_get_error (BoardsHistoryEntry *self);

/* When the match began, by its Date and Time tags, or else when its file was written. */
GDateTime *boards_history_entry_get_time (BoardsHistoryEntry *self);

#define BOARDS_HISTORY_FOLDER "history"

/* For the store, since it blocks: the entries of a folder, newest first. A missing one has none. */
GListModel *
boards_history_entry_list (const char *folder, GCancellable *cancellable, GError **error);

G_END_DECLS
