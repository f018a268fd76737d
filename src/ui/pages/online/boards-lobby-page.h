/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOBBY_PAGE (boards_lobby_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLobbyPage, boards_lobby_page, BOARDS, LOBBY_PAGE, BoardsPage)

/* Shows a BoardsLobbyModel. */

G_END_DECLS
