/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_PAGE (boards_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzlePage, boards_puzzle_page, BOARDS, PUZZLE_PAGE, BoardsPage)

/* Shows a BoardsAttemptModel of puzzles. */

G_END_DECLS
