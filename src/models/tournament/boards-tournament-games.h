/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-tournament-model.h"

G_BEGIN_DECLS

/* The games of the round that a tournament's page has in view. */

/* NULL if no round is in view, or it has no such board. */
const BoardsPairing *boards_tournament_games_get_pairing (BoardsTournamentModel *page, guint board);

gboolean boards_tournament_games_can_watch (BoardsTournamentModel *page, guint board);

/* Tells the user if it cannot. */
void boards_tournament_games_watch (BoardsTournamentModel *page, guint board);

/* Returns FALSE if the user is no organizer, or there is no such game. */
gboolean boards_tournament_games_set_result (BoardsTournamentModel *page,
                                             guint board,
                                             BoardsResult result,
                                             gboolean forfeit);

/* The first game on a wooden board that waits for the user to enter its result, if there is one. */
gboolean boards_tournament_games_find_awaited (BoardsTournamentModel *page, guint *board);

G_END_DECLS
