/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-history-entry.h"
#include "boards-page.h"

G_BEGIN_DECLS

/* A study view of one round of a match in the history, with a button to go to its other rounds.
 * Rounds count from 0. Fails if the entry is damaged. */
BoardsPage *boards_replay_new (BoardsHistoryEntry *entry, guint round, GError **error);

G_END_DECLS
