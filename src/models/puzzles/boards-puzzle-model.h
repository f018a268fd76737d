/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_MODEL (boards_puzzle_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzleModel, boards_puzzle_model, BOARDS, PUZZLE_MODEL, BoardsGameModel)

/* A game's puzzles, one after another. The Robot replies at once.
 *
 * Properties: "stars" (those that can still be earned) and "unsolved". */

/* `index` is into the game's puzzles. */
BoardsPuzzleModel *
boards_puzzle_model_new (BoardsNavigator *navigator, BoardsRules *rules, guint index);

void boards_puzzle_model_hint (BoardsPuzzleModel *self);
void boards_puzzle_model_start_again (BoardsPuzzleModel *self);

/* After the last puzzle it goes back. */
void boards_puzzle_model_next (BoardsPuzzleModel *self);

/* "Puzzle 7", for the caller to free. */
char *boards_name_puzzle (guint index);

/* "Very Easy" to "Very Hard" */
const char *boards_name_grade (guint grade);

G_END_DECLS
