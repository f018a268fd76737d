/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-online-session.h"

G_BEGIN_DECLS

/* The way from the lobby to a session's tournament, and the user's own part in it. */

/* "Swiss System · Italian Draughts · Round 2 of 5", for the caller to free. NULL if there is no
 * tournament. */
char *boards_tournament_entry_dup_summary (BoardsOnlineSession *session);

/* The user's game, bye or final place, for the caller to free. It may be NULL. */
char *boards_tournament_entry_describe_own_part (BoardsOnlineSession *session);

/* What to speak when a round starts or the tournament ends, for the caller to free. `stage` keeps
 * what the caller knew, and is 0 at first. Returns NULL if nothing like that has happened since. */
char *boards_tournament_entry_dup_news (BoardsOnlineSession *session, guint *stage);

gboolean boards_tournament_entry_can_enter (BoardsOnlineSession *session);
gboolean boards_tournament_entry_can_withdraw (BoardsOnlineSession *session);

/* Whether the user is an organizer, and there is no tournament or it is over. */
gboolean boards_tournament_entry_can_hold (BoardsOnlineSession *session);

void boards_tournament_entry_enter (BoardsOnlineSession *session);

/* Asks first if that forfeits a game. */
void boards_tournament_entry_withdraw (BoardsNavigator *navigator, BoardsOnlineSession *session);

/* Shows the tournament's page, or to an organizer who has none the page that sets one up. Once it
 * has started, all but an organizer come to its standings. */
void boards_tournament_entry_open (BoardsNavigator *navigator, BoardsOnlineSession *session);

/* Shows the tournament's page over the game that an organizer is playing in it, which goes on.
 * Returns FALSE if the user is doing no such thing. */
gboolean boards_tournament_entry_open_over_game (BoardsNavigator *navigator,
                                                 BoardsOnlineSession *session);

/* Removes those pages, which keep the session alive. */
void boards_tournament_entry_close (BoardsNavigator *navigator);

G_END_DECLS
