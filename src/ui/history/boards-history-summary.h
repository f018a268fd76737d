/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-row.h"
#include "boards-history-entry.h"
#include "boards-match-data.h"

G_BEGIN_DECLS

/* A match of the history in words. */

/* The caller frees the scorecard. Fails if the entry is damaged. */
BoardsMatchData *boards_history_read (BoardsHistoryEntry *entry, GError **error);

const char *boards_history_name_opponent (const BoardsMatchData *card);

void boards_history_fill_row (BoardsHistoryEntry *entry, BoardsGameRow *row);

G_END_DECLS
