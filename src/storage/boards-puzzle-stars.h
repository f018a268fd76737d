/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The most stars earned in each puzzle, kept in the settings. */

#define BOARDS_PUZZLE_STARS_KEY "puzzle-stars"
#define BOARDS_EVERY_GRADE 0

typedef struct
{
  guint stars;
  guint possible;
} BoardsPuzzleTally;

/* `index` is into the game's puzzles. 0 means unsolved. */
guint boards_puzzle_stars_get (BoardsRules *rules, guint index);

/* Stores them if they are the best so far. */
void boards_puzzle_stars_submit (BoardsRules *rules, guint index, guint stars);

BoardsPuzzleTally boards_puzzle_stars_add_up (BoardsRules *rules, guint grade);

G_END_DECLS
