/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-field.h"

G_BEGIN_DECLS

/* The rounds that are still to start. After a late entry it is the fewest that could do. */
guint boards_round_robin_count_rounds_left (const BoardsTournament *tournament,
                                            const BoardsField *field);

/* Fills an empty round. Some two players have to be yet to meet. */
void boards_round_robin_pair (const BoardsTournament *tournament,
                              const BoardsField *field,
                              BoardsTournamentRound *round);

G_END_DECLS
