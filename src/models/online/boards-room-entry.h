/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"
#include "boards-setup.h"

G_BEGIN_DECLS

/* Each asks for a room in place of an invitation that nobody has taken. Without a connection it
 * tells the user so. */

void boards_enter_room (BoardsNavigator *navigator,
                        BoardsOnlineSession *session,
                        const BoardsRequest *request);

/* `kind` is BOARDS_REQUEST_JOIN or BOARDS_REQUEST_WATCH. */
void boards_enter_listed_room (BoardsNavigator *navigator,
                               BoardsOnlineSession *session,
                               BoardsRequestKind kind,
                               const char *id);

/* A request for a new room with the game, clock and opening of `setup`. */
BoardsRequest boards_request_for_setup (BoardsRequestKind kind, const BoardsSetup *setup);

G_END_DECLS
