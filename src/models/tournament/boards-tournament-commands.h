/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-tournament-session.h"

G_BEGIN_DECLS

/* Changes to a session's tournament. Each asks the user first if it would end or delete something.
 */

void boards_tournament_command_create (BoardsNavigator *navigator,
                                       BoardsOnlineSession *session,
                                       const BoardsTournamentSettings *settings);

/* The rest need a tournament, and an entrant or a game that it has. */

void boards_tournament_command_withdraw (BoardsNavigator *navigator,
                                         BoardsOnlineSession *session,
                                         guint entrant);

void boards_tournament_command_set_result (BoardsNavigator *navigator,
                                           BoardsOnlineSession *session,
                                           guint round,
                                           guint board,
                                           BoardsResult result,
                                           gboolean forfeit);

/* These two tell the user why, if the tournament is not ready for it. */
void boards_tournament_command_start_round (BoardsNavigator *navigator,
                                            BoardsOnlineSession *session);
void boards_tournament_command_finish (BoardsNavigator *navigator, BoardsOnlineSession *session);

void boards_tournament_command_delete (BoardsNavigator *navigator, BoardsOnlineSession *session);

G_END_DECLS
