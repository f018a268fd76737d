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
 * not played. Its property is "can-undo". */

/* `endgame` is one of the game's, and `start` is the first position. */
BoardsEndgameModel *boards_endgame_model_new (BoardsNavigator *navigator,
                                              BoardsRules *rules,
                                              BoardsEngine *engine,
                                              const BoardsEndgame *endgame,
                                              BoardsGoal goal,
                                              const BoardsEndgameStart *start);

/* Takes back the last move and its reply. */
void boards_endgame_model_undo (BoardsEndgameModel *self);

G_END_DECLS
