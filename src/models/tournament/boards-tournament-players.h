/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-tournament-model.h"

G_BEGIN_DECLS

/* What an organizer does with the players on a tournament's page. */

void boards_tournament_players_add_everybody (BoardsTournamentModel *page);

/* Adds the page's "typed-name" as a player on a wooden board, or tells the user why not. */
void boards_tournament_players_add_typed (BoardsTournamentModel *page);

/* Enters or withdraws the player of a row. It does nothing if the players are not in view. */
void boards_tournament_players_toggle (BoardsTournamentModel *page, guint row);

/* The player of a row, if they are in view and the user can change their name. Else NULL. */
const BoardsEntrant *boards_tournament_players_get_editable (BoardsTournamentModel *page,
                                                             guint row);

/* Returns FALSE, and tells the user why, if the name is bad or taken. */
gboolean
boards_tournament_players_rename (BoardsTournamentModel *page, guint row, const char *name);

G_END_DECLS
