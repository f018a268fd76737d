/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt-model.h"
#include "boards-endgame-finder.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ENDGAME_MODEL (boards_endgame_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEndgameModel,
                      boards_endgame_model,
                      BOARDS,
                      ENDGAME_MODEL,
                      BoardsAttemptModel)

/* Random positions of one ending, one after another. A move that lets the result slip is named and
 * not played. */

/* `endgame` is one of the game's, and `start` is the first position. */
BoardsEndgameModel *boards_endgame_model_new (BoardsNavigator *navigator,
                                              BoardsRules *rules,
                                              BoardsEngine *engine,
                                              const BoardsEndgame *endgame,
                                              BoardsGoal goal,
                                              const BoardsEndgameStart *start);

/* "Play to Win" or "Hold the Draw" */
const char *boards_name_endgame_goal (BoardsGoal goal);

G_END_DECLS
