/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

/* The page of a BoardsEndgameListModel. */
#define BOARDS_TYPE_ENDGAME_LIST_PAGE (boards_endgame_list_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEndgameListPage,
                      boards_endgame_list_page,
                      BOARDS,
                      ENDGAME_LIST_PAGE,
                      BoardsPage)

G_END_DECLS
