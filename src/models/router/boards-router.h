/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* The only code below the window that knows every page model. */

/* A navigator that follows every BoardsRoute, with the home page in it but not shown yet. */
BoardsNavigator *boards_router_new_navigator (BoardsProfiles *profiles);

/* Drops every page, and makes that player's home page without showing it. Returns FALSE, and tells
 * the user why, if that would end an online game. */
gboolean boards_router_change_player (BoardsNavigator *navigator, const BoardsProfile *profile);

G_END_DECLS
