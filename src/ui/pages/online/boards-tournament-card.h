/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-lobby-part-view.h"

G_BEGIN_DECLS

/* The lobby's way into the tournament. */
#define BOARDS_TYPE_TOURNAMENT_CARD (boards_tournament_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentCard,
                      boards_tournament_card,
                      BOARDS,
                      TOURNAMENT_CARD,
                      BoardsLobbyPartView)

G_END_DECLS
