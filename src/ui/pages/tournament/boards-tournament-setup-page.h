/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

/* Shows a BoardsTournamentSetupModel. */
#define BOARDS_TYPE_TOURNAMENT_SETUP_PAGE (boards_tournament_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentSetupPage,
                      boards_tournament_setup_page,
                      BOARDS,
                      TOURNAMENT_SETUP_PAGE,
                      BoardsPage)

G_END_DECLS
