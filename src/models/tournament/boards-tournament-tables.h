/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-people.h"
#include "boards-text-table.h"
#include "boards-tournament-state.h"

G_BEGIN_DECLS

/* A tournament as tables, which the caller frees. The rows of the entrant `own`, which may be
 * BOARDS_NO_ENTRANT, are marked. */

/* The first three columns are the place, the name and the points. */
BoardsTextTable *boards_tournament_table_of_standings (const BoardsTournament *tournament,
                                                       guint own);

enum
{
  BOARDS_GAME_COLUMN_BOARD,
  BOARDS_GAME_COLUMN_WHITE,
  BOARDS_GAME_COLUMN_BLACK,
  BOARDS_GAME_COLUMN_RESULT, /* Empty without one */
};

/* A row for each board, which has a key, and then one for each bye. */
BoardsTextTable *
boards_tournament_table_of_round (const BoardsTournament *tournament, guint round, guint own);

/* A row for each entrant, and then one for each of `people` who could enter, with their id as its
 * key. `people` is an array of BoardsListedPerson for an organizer, and else NULL. */
BoardsTextTable *boards_tournament_table_of_players (const BoardsTournamentState *state,
                                                     const GArray *people,
                                                     guint own);

G_END_DECLS
