/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"

G_BEGIN_DECLS

/* Adds an array of BoardsHomeworkItem to the player's own homework that is open below the page in
 * view, and goes back to it. If there is none, it asks which. */
void boards_add_to_homework (BoardsNavigator *navigator, GPtrArray *items);

/* The same for a game's own puzzles, by their indices. */
void boards_add_puzzles_to_homework (BoardsNavigator *navigator,
                                     BoardsRules *rules,
                                     const GArray *indices);

G_END_DECLS
