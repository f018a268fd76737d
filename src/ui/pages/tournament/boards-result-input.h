/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-table-view.h"
#include "boards-tournament-model.h"

G_BEGIN_DECLS

/* Lets the user act on the rows of a tournament's table. An organizer gets a menu of results for
 * each game, and keys that enter one and go on to the next board. `model` has to outlive `view`. */
void boards_result_input_attach (BoardsTableView *view, BoardsTournamentModel *model);

G_END_DECLS
