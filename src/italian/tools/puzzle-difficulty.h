/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-think.h"

G_BEGIN_DECLS

/* Sets a puzzle to a panel of Robots, from very weak to strong, and counts those that miss a move
 * of the solution. They have no tables, and the same puzzle always gets the same count. */
guint puzzle_measure_difficulty (const ItalianBoard *board, const ItalianVariation *solution);

G_END_DECLS
