/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-row.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

/* The lobby's lists, as arrays of BoardsOnlineRow for the caller to unref. The user's own room is
 * left out. Only an organizer's rows can be removed. */

GArray *boards_lobby_rows_list_invitations (BoardsOnlineSession *session);
GArray *boards_lobby_rows_list_games (BoardsOnlineSession *session);

G_END_DECLS
