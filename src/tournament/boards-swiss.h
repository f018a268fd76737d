/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-field.h"

G_BEGIN_DECLS

/* The rounds that suit this many entrants, if the settings give no number. */
guint boards_swiss_suggest_rounds (guint n_entrants);

/* Whether everybody, or all but one, can be given an opponent whom they have not met. */
gboolean boards_swiss_can_pair (const BoardsField *field);

/* Fills an empty round, which has to be possible. Unless it `is_last`, a pairing that leaves
 * another round possible is preferred. */
void boards_swiss_pair (const BoardsField *field, gboolean is_last, BoardsTournamentRound *round);

G_END_DECLS
