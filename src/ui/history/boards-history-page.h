/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"
#include "boards-store.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HISTORY_PAGE (boards_history_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHistoryPage, boards_history_page, BOARDS, HISTORY_PAGE, BoardsPage)

/* The matches of the store's history, to replay, save elsewhere or delete.
 *
 * Actions: history.save and .delete, for the row with the focus, and history.undo. */
BoardsPage *boards_history_page_new (BoardsStore *store);

G_END_DECLS
