/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-session.h"
#include "boards-window.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOBBY_PAGE (boards_lobby_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLobbyPage, boards_lobby_page, BOARDS, LOBBY_PAGE, BoardsPage)

/* Where a player finds a game on a server. The visit lasts as long as this page is in the window's
 * stack, and while it has a match, a BoardsOnlineMatchPage is there too.
 *
 * Actions: lobby.quick, .invite, .cancel, .join-code and .watch-code, and with a room's id
 * lobby.join and .watch. */

BoardsPage *boards_lobby_page_new (BoardsWindow *window, BoardsOnlineSession *visit);

/* Goes back to its match, or without one to itself. */
void boards_lobby_page_present (BoardsLobbyPage *self);

G_END_DECLS
