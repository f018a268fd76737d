/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

/* Shows a BoardsTournamentModel. */
#define BOARDS_TYPE_TOURNAMENT_PAGE (boards_tournament_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentPage,
                      boards_tournament_page,
                      BOARDS,
                      TOURNAMENT_PAGE,
                      BoardsPage)

G_END_DECLS
