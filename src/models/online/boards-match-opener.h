/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

/* Gives the session's match a page, or removes the page if there is no match. The user's own match
 * comes into view from wherever they are. */
void boards_follow_online_match (BoardsNavigator *navigator, BoardsOnlineSession *session);

void boards_close_online_match (BoardsNavigator *navigator);

G_END_DECLS
