/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-page.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_MATCH_PAGE (boards_online_match_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineMatchPage,
                      boards_online_match_page,
                      BOARDS,
                      ONLINE_MATCH_PAGE,
                      BoardsMatchPage)

/* Where a visit's match is played or watched. Until a player's match is over it holds the window,
 * so that no hint or analysis can be reached. Back leaves the room.
 *
 * Actions: game.offer-draw, .accept-draw, .decline-draw and .go-on. */

/* The visit has a match. Once it has none, the view has to be dropped. */
BoardsPage *boards_online_match_page_new (BoardsOnlineSession *visit);

/* Asks whether the player really gives up their seat. */
void boards_online_match_page_confirm_leaving (GtkWidget *owner,
                                               BoardsClient *client,
                                               BoardsAlertFunc answer);

G_END_DECLS
