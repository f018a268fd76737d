/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SOLUTION_MODEL (boards_solution_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsSolutionModel,
                      boards_solution_model,
                      BOARDS,
                      SOLUTION_MODEL,
                      BoardsGameModel)

/* The teacher plays the solution of a position, for both sides. Another move at an earlier point is
 * another right move, or another defence. With no move at all, the engine finds the solution.
 *
 * Properties: "task" (what to ask, as it is typed) and "can-undo". */

/* For a BOARDS_ROUTE_MAKE_PUZZLE. */
BoardsSolutionModel *boards_solution_model_new (BoardsNavigator *navigator,
                                                const BoardsRoute *route);

/* Removes the move that led to the position in view, with all that follows it. */
void boards_solution_model_undo (BoardsSolutionModel *self);

/* Adds the puzzle to some homework, or says why it is none. */
void boards_solution_model_accept (BoardsSolutionModel *self);

G_END_DECLS
