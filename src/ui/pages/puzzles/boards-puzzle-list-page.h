/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_LIST_PAGE (boards_puzzle_list_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzleListPage,
                      boards_puzzle_list_page,
                      BOARDS,
                      PUZZLE_LIST_PAGE,
                      BoardsPage)

/* Shows a BoardsPuzzleListModel. A long list opens only the grade that the player has reached, and
 * makes the buttons of another when it is opened. */

G_END_DECLS
