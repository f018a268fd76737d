/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"
#include "boards-store.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HISTORY_VIEW (boards_history_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHistoryView, boards_history_view, BOARDS, HISTORY_VIEW, BoardsPage)

/* The matches of the store's history, to replay, save elsewhere or delete.
 *
 * Actions: history.save and .delete, for the row with the focus, and history.undo. */
BoardsPage *boards_history_view_new (BoardsStore *store);

G_END_DECLS
