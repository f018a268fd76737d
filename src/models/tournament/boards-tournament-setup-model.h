/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-online-session.h"
#include "boards-setup-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TOURNAMENT_SETUP_MODEL (boards_tournament_setup_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentSetupModel,
                      boards_tournament_setup_model,
                      BOARDS,
                      TOURNAMENT_SETUP_MODEL,
                      BoardsPageModel)

/* The page on which an organizer sets up a tournament, or changes one that has not started. When
 * the server has it, the tournament's page takes its place.
 *
 * The properties "system" and "rounds" are indexes into the lists below. "asks-rounds" and
 * "about-system" follow the system. */

/* Shows such a page. */
void boards_tournament_setup_open (BoardsNavigator *navigator, BoardsOnlineSession *session);

/* The game, the clock and the opening. */
BoardsSetupModel *boards_tournament_setup_model_get_choices (BoardsTournamentSetupModel *self);

/* For the caller to free. */
GStrv boards_tournament_setup_list_systems (void);
GStrv boards_tournament_setup_list_rounds (void);

void boards_tournament_setup_model_create (BoardsTournamentSetupModel *self);

G_END_DECLS
