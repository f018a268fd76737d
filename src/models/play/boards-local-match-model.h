/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOCAL_MATCH_MODEL (boards_local_match_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLocalMatchModel,
                      boards_local_match_model,
                      BOARDS,
                      LOCAL_MATCH_MODEL,
                      BoardsMatchModel)

/* A match at this computer. It runs while its page is in view.
 *
 * Properties: "can-undo", "can-redo", "playing", "between-rounds", "can-concede", "has-danger" and
 * "danger", which shades the unsafe squares and counts as a hint. */

/* Takes the data. */
BoardsLocalMatchModel *boards_local_match_model_new (BoardsNavigator *navigator,
                                                     BoardsMatchData *data);

/* A match like this one, from the game's usual start. */
void boards_local_match_model_get_next_setup (BoardsLocalMatchModel *self, BoardsSetup *setup);

void boards_local_match_model_undo (BoardsLocalMatchModel *self);
void boards_local_match_model_redo (BoardsLocalMatchModel *self);
void boards_local_match_model_hint (BoardsLocalMatchModel *self);
void boards_local_match_model_offer_draw (BoardsLocalMatchModel *self);

/* Begins the next round, or after the last a new match. */
void boards_local_match_model_go_on (BoardsLocalMatchModel *self);

G_END_DECLS
