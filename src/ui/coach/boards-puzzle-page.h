/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_PAGE (boards_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzlePage, boards_puzzle_page, BOARDS, PUZZLE_PAGE, BoardsPage)

/* Where puzzles are solved, from the one at `index` among the game's on. The Robot replies at once.
 *
 * Actions: puzzle.hint, .again and .next. */
BoardsPage *boards_puzzle_page_new (BoardsRules *rules, guint index);

G_END_DECLS
