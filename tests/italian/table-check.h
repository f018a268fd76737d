/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-think.h"

G_BEGIN_DECLS

/* Checks of endgame tables that share no code with their generators. */

/* Either colour may have the stronger side's pieces, and either may be to move. */
BoardsPosition make_position_of (GRand *rand, const ItalianLayout *layout);

BoardsSolution look_up (const ItalianTables *tables, const BoardsPosition *position);

/* Whether the tables know the position, and give it the verdict and distance that follow from
 * theirs for the position after each move of the reference generator. */
gboolean follows_from_successors (const ItalianTables *tables, const BoardsPosition *position);

/* Lets the Robot play both sides, with the tables and under the rules of the game. Returns whether
 * the side to move wins. */
gboolean robot_wins (const ItalianTables *tables, const BoardsPosition *position);

G_END_DECLS
