/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-feed.h"
#include "boards-game-archive.h"
#include "boards-room-manager.h"

G_BEGIN_DECLS

/* Runs a server's tournament: it gives each game a room, seats the entrants, and stores a result in
 * the same commit as the move that made it. One with no organizer also goes from round to round. */
typedef struct _BoardsDirector BoardsDirector;

BoardsDirector *boards_director_load (BoardsDatabase *database,
                                      BoardsRoomManager *rooms,
                                      GTimeSpan idle_time,
                                      GError **error);

/* The directory still holds its entrants, and the rooms must not change afterwards. */
void boards_director_free (BoardsDirector *self);

/* NULL if there is no tournament. */
const BoardsTournamentState *boards_director_get_state (BoardsDirector *self);

/* Whether the database holds a tournament that could not be loaded. */
gboolean boards_director_has_unreadable (BoardsDirector *self);

BoardsGameArchive *boards_director_get_archive (BoardsDirector *self);

/* The "tournament" and "boards" messages. */
BoardsFeed *boards_director_get_state_feed (BoardsDirector *self);
BoardsFeed *boards_director_get_boards_feed (BoardsDirector *self);

/* Replaces any tournament. If that has no round yet, its entrants stay. With `n_expected` entrants
 * the new one begins by itself, and with 0 it has an organizer. */
void boards_director_hold (BoardsDirector *self,
                           const BoardsTournamentSettings *settings,
                           guint n_expected);
void boards_director_discard (BoardsDirector *self);

/* Call it when a peer has been welcomed, and when it has gone. It is seated at any game of its own.
 */
void boards_director_update_presence (BoardsDirector *self, const char *person);

void boards_director_sweep (BoardsDirector *self, gint64 now);

/* The rest need a tournament, and fail in the domain BOARDS_TOURNAMENT_ERROR. */

/* `person` is empty for one who plays on a wooden board. An entrant who has withdrawn returns. */
gboolean
boards_director_enter (BoardsDirector *self, const char *person, const char *name, GError **error);

gboolean
boards_director_rename (BoardsDirector *self, guint entrant, const char *name, GError **error);

/* To withdraw is to resign a game in progress. */
gboolean boards_director_set_withdrawn (BoardsDirector *self,
                                        guint entrant,
                                        gboolean withdrawn,
                                        GError **error);

gboolean boards_director_start_round (BoardsDirector *self, GError **error);

/* A result calls off a game in progress. A game of the last round that loses its result is played
 * again. */
gboolean boards_director_set_result (BoardsDirector *self,
                                     guint round,
                                     guint board,
                                     BoardsResult result,
                                     gboolean forfeit,
                                     GError **error);

gboolean boards_director_finish (BoardsDirector *self, GError **error);

G_END_DECLS
