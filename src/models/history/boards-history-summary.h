/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-history-entry.h"
#include "boards-match-data.h"
#include "boards-summary.h"

G_BEGIN_DECLS

/* The caller frees the data. Fails if the entry is damaged. */
BoardsMatchData *boards_history_read (BoardsHistoryEntry *entry, GError **error);

/* A match of the history in words. */
BoardsSummary boards_history_summarize (BoardsHistoryEntry *entry);

G_END_DECLS
