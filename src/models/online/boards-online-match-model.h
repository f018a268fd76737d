/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-model.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_MATCH_MODEL (boards_online_match_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineMatchModel,
                      boards_online_match_model,
                      BOARDS,
                      ONLINE_MATCH_MODEL,
                      BoardsMatchModel)

/* A session's match, played or watched. Until a player's match is over no other page may be shown,
 * so that no hint or analysis can be reached. Back leaves the room.
 *
 * Properties: "status" (of the connection and the other player, or NULL), "spoken-status" (the same
 * without its countdown), "seated" (not watching), "playing", "has-draws", "can-offer-draw",
 * "draw-offered" (to the user) and "can-claim". */

/* The session has a match. The page has to be removed once it is not current. */
BoardsOnlineMatchModel *boards_online_match_model_new (BoardsNavigator *navigator,
                                                       BoardsOnlineSession *session);

/* Whether the session still has a match in the room that the page was made for. */
gboolean boards_online_match_model_is_current (BoardsOnlineMatchModel *self);

/* Wins against an opponent who has not played for too long. */
void boards_online_match_model_claim (BoardsOnlineMatchModel *self);

void boards_online_match_model_offer_draw (BoardsOnlineMatchModel *self);
void boards_online_match_model_accept_draw (BoardsOnlineMatchModel *self);
void boards_online_match_model_decline_draw (BoardsOnlineMatchModel *self);

/* Answers the keys for a hint and for undo. */
void boards_online_match_model_refuse_help (BoardsOnlineMatchModel *self);

/* Asks for the next round or another match, or leaves if there can be none. A tournament's game
 * leads to the standings. */
void boards_online_match_model_go_on (BoardsOnlineMatchModel *self);

/* Asks whether the user really gives up their seat. */
void boards_online_match_model_ask_to_leave (BoardsNavigator *navigator,
                                             BoardsClient *client,
                                             BoardsAlertFunc answer);

G_END_DECLS
