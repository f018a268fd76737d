/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-standings.h"
#include "fixtures.h"

G_BEGIN_DECLS

/* Of draughts, with entrants named "1", "2" and so on. */
BoardsTournament *tournament_of (BoardsSystem system, guint n_entrants, guint n_rounds);

/* The round has to be possible. */
BoardsTournamentRound *start_round (BoardsTournament *tournament);

/* Gives the last round's boards their results, from the letters W, B, D and 0. */
void give_results (BoardsTournament *tournament, const char *results);

/* Gives each game of the last round that has no result a random one, now and then a forfeit. */
void give_random_results (BoardsTournament *tournament, GRand *rand);

/* As "1-4 2-3", by the entrants' names. */
void assert_pairings (const BoardsTournament *tournament, const char *expected);

G_END_DECLS
