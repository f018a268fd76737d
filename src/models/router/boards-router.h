/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* The only code below the window that knows every page model. */

/* A navigator that follows every BoardsRoute, with the home page in it but not shown yet. */
BoardsNavigator *boards_router_new_navigator (BoardsProfiles *profiles);

/* Asks about unsaved work, drops every page, and makes that player's home page without showing it.
 * It gives FALSE if the user cancels, or if that would end an online game, which the user is told.
 */
void boards_router_change_player_async (BoardsNavigator *navigator,
                                        const BoardsProfile *profile,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
gboolean boards_router_change_player_finish (GAsyncResult *result);

G_END_DECLS
