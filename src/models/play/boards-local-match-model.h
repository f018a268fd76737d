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
 * Properties: "can-undo", "can-redo", "playing", "between-rounds", "can-concede", "can-restore",
 * "has-next-robot", "has-slow-robot" (one that takes time to think), "can-hurry" (it is thinking),
 * "has-danger" and "danger", which shades the unsafe squares and counts as a hint. */

/* Takes the data. */
BoardsLocalMatchModel *boards_local_match_model_new (BoardsNavigator *navigator,
                                                     BoardsMatchData *data);

/* A match like this one, from the game's usual start. */
void boards_local_match_model_get_next_setup (BoardsLocalMatchModel *self, BoardsSetup *setup);

/* Tells the user that this match has replaced another, and that they can have it back. */
void boards_local_match_model_offer_back (BoardsLocalMatchModel *self, GPtrArray *rounds);

/* The rounds of that match, or NULL once the user has played in this one. */
GPtrArray *boards_local_match_model_get_replaced (BoardsLocalMatchModel *self);

void boards_local_match_model_restore (BoardsLocalMatchModel *self);

/* Before the user's first move, it brings back the replaced match. */
void boards_local_match_model_undo (BoardsLocalMatchModel *self);

void boards_local_match_model_redo (BoardsLocalMatchModel *self);
void boards_local_match_model_hint (BoardsLocalMatchModel *self);
void boards_local_match_model_offer_draw (BoardsLocalMatchModel *self);

/* Makes the slow Robot play the best move that it has found so far. */
void boards_local_match_model_move_now (BoardsLocalMatchModel *self);

/* Begins the next round, or after the last a new match. */
void boards_local_match_model_go_on (BoardsLocalMatchModel *self);

/* Chooses the next Robot after the one that was beaten, and begins a match against it. */
void boards_local_match_model_play_next_robot (BoardsLocalMatchModel *self);

G_END_DECLS
