/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_TOURNAMENT_CARD_MODEL (boards_tournament_card_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentCardModel,
                      boards_tournament_card_model,
                      BOARDS,
                      TOURNAMENT_CARD_MODEL,
                      BoardsLobbyPart)

/* The lobby's way into the tournament.
 *
 * Properties: "shown", "summary", "open-label", and "entry-label", which is NULL if the user can
 * neither enter nor withdraw. */

BoardsTournamentCardModel *boards_tournament_card_model_new (BoardsNavigator *navigator,
                                                             BoardsOnlineSession *session);

/* Enters the user, or withdraws them. */
void boards_tournament_card_model_change_entry (BoardsTournamentCardModel *self);

/* Shows the standings, or lets an organizer hold a tournament. */
void boards_tournament_card_model_open (BoardsTournamentCardModel *self);

G_END_DECLS
