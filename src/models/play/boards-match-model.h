/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-model.h"
#include "boards-match.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH_MODEL (boards_match_model_get_type ())
G_DECLARE_DERIVABLE_TYPE (BoardsMatchModel,
                          boards_match_model,
                          BOARDS,
                          MATCH_MODEL,
                          BoardsGameModel)

/* A match, whoever its players are. It takes a person's moves, says whose turn it is, and reports
 * the result of each round. The report's buttons are game.go-on, game.review and
 * game.next-robot.
 *
 * Properties: "competitive" (the game has draws and resignation) and "can-review".
 */
struct _BoardsMatchModelClass
{
  BoardsGameModelClass parent_class;

  /* The user has confirmed that they give up. */
  void (*resign) (BoardsMatchModel *self);
};

/* A later match has to be of the same game. */
void boards_match_model_set_match (gpointer self, BoardsMatch *match);
BoardsMatch *boards_match_model_get_match (gpointer self);
const BoardsMatchData *boards_match_model_get_data (gpointer self);

/* Whether the awaited move is the user's, and the position for it is in view. */
gboolean boards_match_model_can_move (gpointer self);

/* Speaks the round, the user's side and whose turn it is. */
void boards_match_model_speak_turn (gpointer self);

void boards_match_model_ask_to_resign (BoardsMatchModel *self);
void boards_match_model_review (BoardsMatchModel *self);

G_END_DECLS
