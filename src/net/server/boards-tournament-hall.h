/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-feed.h"
#include "boards-game-archive.h"
#include "boards-room-manager.h"

G_BEGIN_DECLS

/* The rooms of a tournament's last round. Each game of two entrants at computers has one for as
 * long as it has no result. */
typedef struct _BoardsTournamentHall BoardsTournamentHall;

/* A game has ended, and is in the archive. It is called while the room is being published. */
typedef void (*BoardsResultFunc) (guint round,
                                  guint board,
                                  BoardsResult result,
                                  gboolean forfeit,
                                  gpointer data);

/* Finds the rooms that were loaded. `state` is as for boards_tournament_hall_update(). */
BoardsTournamentHall *boards_tournament_hall_new (const BoardsTournamentState *state,
                                                  BoardsRoomManager *rooms,
                                                  BoardsGameArchive *archive,
                                                  GTimeSpan idle_time,
                                                  BoardsResultFunc func,
                                                  gpointer data);
void boards_tournament_hall_free (BoardsTournamentHall *self);

/* The "boards" message. */
BoardsFeed *boards_tournament_hall_get_feed (BoardsTournamentHall *self);

/* Opens and calls off rooms to fit `state`, which may be NULL and has to last until the next call.
 */
void boards_tournament_hall_update (BoardsTournamentHall *self, const BoardsTournamentState *state);

/* Both do nothing for an entrant who has no game in progress, nor the first for one who is away. */
void boards_tournament_hall_seat (BoardsTournamentHall *self, guint entrant);
void boards_tournament_hall_resign (BoardsTournamentHall *self, guint entrant);

G_END_DECLS
