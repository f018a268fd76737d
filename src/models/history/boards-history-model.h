/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HISTORY_MODEL (boards_history_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHistoryModel,
                      boards_history_model,
                      BOARDS,
                      HISTORY_MODEL,
                      BoardsPageModel)

/* The earlier matches, to replay, continue, save elsewhere or delete. Its cursor is a row.
 *
 * Properties: "entries" (a list of BoardsHistoryEntry, NULL until it has been read) and
 * "can-restore". */

BoardsHistoryModel *boards_history_model_new (BoardsNavigator *navigator);

/* Each does nothing for a NULL entry. */
void boards_history_model_open (BoardsHistoryModel *self, BoardsHistoryEntry *entry);
void boards_history_model_save (BoardsHistoryModel *self, BoardsHistoryEntry *entry);
void boards_history_model_delete (BoardsHistoryModel *self, BoardsHistoryEntry *entry);

/* Does nothing unless boards_history_can_continue() holds. */
void boards_history_model_continue (BoardsHistoryModel *self, BoardsHistoryEntry *entry);

/* Brings back the game that was deleted last, in this run or an earlier one. */
void boards_history_model_restore (BoardsHistoryModel *self);

G_END_DECLS
