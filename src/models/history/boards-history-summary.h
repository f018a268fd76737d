/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-history-entry.h"
#include "boards-match-data.h"
#include "boards-summary.h"

G_BEGIN_DECLS

/* The caller frees the data. Fails if the entry is damaged. */
BoardsMatchData *boards_history_read (BoardsHistoryEntry *entry, GError **error);

/* Whether it is a match at this computer that is not over. */
gboolean boards_history_can_continue (BoardsHistoryEntry *entry);

/* A match of the history in words. */
BoardsSummary boards_history_summarize (BoardsHistoryEntry *entry);

G_END_DECLS
