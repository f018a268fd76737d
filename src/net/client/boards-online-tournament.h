/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "boards-client.h"
#include "boards-live-board.h"
#include "boards-tournament-state.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_TOURNAMENT (boards_online_tournament_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineTournament,
                      boards_online_tournament,
                      BOARDS,
                      ONLINE_TOURNAMENT,
                      GObject)

/* The tournament of a client's server. A request that fails is told by the client's "refused". The
 * server seats an entrant whenever they have a game, and the client's room changes by itself.
 *
 *   void "changed"        ()  The state has changed.
 *   void "boards-changed" () */

BoardsOnlineTournament *boards_online_tournament_new (BoardsClient *client);

/* NULL if there is no tournament. It is valid until the next "changed". */
const BoardsTournamentState *boards_online_tournament_get_state (BoardsOnlineTournament *self);

/* The player's number, withdrawn or not, or BOARDS_NO_ENTRANT. */
guint boards_online_tournament_get_own_entrant (BoardsOnlineTournament *self);

/* The boards are sent for as long as more calls have asked for them than have stopped. */
void boards_online_tournament_follow_boards (BoardsOnlineTournament *self, gboolean follow);

/* Of BoardsLiveBoard: the last round's games that are played online, by board. The clocks are as
 * they were when they came, at the monotonic time that the second function gives. */
const GArray *boards_online_tournament_get_boards (BoardsOnlineTournament *self);
gint64 boards_online_tournament_get_boards_time (BoardsOnlineTournament *self);

/* Gives all the finished games as the text of one PDN or PGN file. */
void boards_online_tournament_fetch_games_async (BoardsOnlineTournament *self,
                                                 GCancellable *cancellable,
                                                 GAsyncReadyCallback callback,
                                                 gpointer user_data);
char *boards_online_tournament_fetch_games_finish (BoardsOnlineTournament *self,
                                                   GAsyncResult *result,
                                                   GError **error);

/* Enters the player, or lets them return. Only an organizer may name another `person` than NULL. */
void boards_online_tournament_enter (BoardsOnlineTournament *self, const char *person);

/* Only an organizer may name another entrant than their own. */
void boards_online_tournament_set_withdrawn (BoardsOnlineTournament *self,
                                             guint entrant,
                                             gboolean withdrawn);

/* The rest are for an organizer. */

/* Replaces a tournament that has finished or has not started, whose entrants stay in that case. */
void boards_online_tournament_create (BoardsOnlineTournament *self,
                                      const BoardsTournamentSettings *settings);

/* Enters all who are connected and can play, but for organizers and those who have withdrawn. */
void boards_online_tournament_enter_all (BoardsOnlineTournament *self);

void boards_online_tournament_add_wooden (BoardsOnlineTournament *self, const char *name);

/* Of an entrant on a wooden board. */
void
boards_online_tournament_rename (BoardsOnlineTournament *self, guint entrant, const char *name);

/* Starts the round after those of the present state, so that a second call does nothing. */
void boards_online_tournament_start_round (BoardsOnlineTournament *self);

/* A result for a game in progress ends it. */
void boards_online_tournament_set_result (BoardsOnlineTournament *self,
                                          guint round,
                                          guint board,
                                          BoardsResult result,
                                          gboolean forfeit);

void boards_online_tournament_finish (BoardsOnlineTournament *self);

/* Deletes it with its games, at any point. */
void boards_online_tournament_discard (BoardsOnlineTournament *self);

G_END_DECLS
