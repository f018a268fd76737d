/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MISTAKE_MODEL (boards_mistake_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMistakeModel,
                      boards_mistake_model,
                      BOARDS,
                      MISTAKE_MODEL,
                      BoardsAttemptModel)

/* The player's mistakes in a game, as puzzles, the oldest first. One that is solved is forgotten.
 */

/* Returns NULL if there is none. */
BoardsMistakeModel *boards_mistake_model_new (BoardsNavigator *navigator, BoardsRules *rules);

G_END_DECLS
