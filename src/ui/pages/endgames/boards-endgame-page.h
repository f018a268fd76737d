/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ENDGAME_PAGE (boards_endgame_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEndgamePage, boards_endgame_page, BOARDS, ENDGAME_PAGE, BoardsPage)

/* The board of a BoardsEndgameModel. */

G_END_DECLS
