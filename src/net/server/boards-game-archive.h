/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-database.h"
#include "boards-tournament-state.h"

G_BEGIN_DECLS

/* The moves of a tournament's games that have ended, and the file that holds them all. */
typedef struct _BoardsGameArchive BoardsGameArchive;

BoardsGameArchive *boards_game_archive_load (BoardsDatabase *database, GError **error);
void boards_game_archive_free (BoardsGameArchive *self);

/* Replaces any game of the same round and board. */
void boards_game_archive_add (BoardsGameArchive *self, const BoardsRoomState *room);

/* NULL if that game was not played online. */
const BoardsRoomState *boards_game_archive_find (BoardsGameArchive *self, guint round, guint board);

void boards_game_archive_clear (BoardsGameArchive *self);

/* Call it when a result of this round has changed. */
void boards_game_archive_invalidate (BoardsGameArchive *self, guint round);

/* The games of a round that have a result, as PDN or PGN, with an empty line after each. The text
 * is valid until the next change. */
const char *boards_game_archive_write_round (BoardsGameArchive *self,
                                             const BoardsTournamentState *state,
                                             guint round);

G_END_DECLS
