/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYERS_PAGE (boards_players_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPlayersPage, boards_players_page, BOARDS, PLAYERS_PAGE, BoardsPage)

/* Shows a BoardsPlayersModel, with a large button for each player. */

G_END_DECLS
