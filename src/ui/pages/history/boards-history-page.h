/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HISTORY_PAGE (boards_history_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHistoryPage, boards_history_page, BOARDS, HISTORY_PAGE, BoardsPage)

/* Shows a BoardsHistoryModel. Ctrl+S and Delete act on the row with the focus. */

G_END_DECLS
