/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_MODEL (boards_puzzle_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzleModel,
                      boards_puzzle_model,
                      BOARDS,
                      PUZZLE_MODEL,
                      BoardsAttemptModel)

/* A game's puzzles, one after another. The Robot replies at once. */

/* `index` is into the game's puzzles. */
BoardsPuzzleModel *
boards_puzzle_model_new (BoardsNavigator *navigator, BoardsRules *rules, guint index);

/* "Puzzle 7", for the caller to free. */
char *boards_name_puzzle (guint index);

/* "Very Easy" */
const char *boards_name_grade (BoardsRules *rules, guint grade);

G_END_DECLS
