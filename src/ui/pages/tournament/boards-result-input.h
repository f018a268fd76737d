/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-table-view.h"
#include "boards-tournament-model.h"

G_BEGIN_DECLS

/* Gives an organizer keys that enter the result of a game in a tournament's table, and go on to the
 * next board. `model` has to outlive `view`. */
void boards_result_input_attach (BoardsTableView *view, BoardsTournamentModel *model);

/* Opens the menu of results for the game at the cursor. */
void boards_result_input_pop_up (BoardsTableView *view);

G_END_DECLS
