/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-text-table.h"
#include "boards-tournament-session.h"

G_BEGIN_DECLS

/* The boards, or the rows, that can still be read from the back of a room */
#define BOARDS_WALL_PAGE_LENGTH 16

/* The part of a list that is in view. Pages count from 0. */
typedef struct
{
  guint first;
  guint length;
  guint page;
  guint n_pages;
} BoardsWallRange;

typedef struct
{
  guint seconds;
  gboolean is_running;
} BoardsWallClock;

#define BOARDS_TYPE_TOURNAMENT_WALL (boards_tournament_wall_get_type ())
G_DECLARE_FINAL_TYPE (BoardsTournamentWall,
                      boards_tournament_wall,
                      BOARDS,
                      TOURNAMENT_WALL,
                      GObject)

/* What the projector view shows of a session's tournament. Long lists are cut into pages, which
 * turn by themselves. What the getters return is valid until the next signal.
 *
 *   void "changed"        ()
 *   void "boards-changed" ()  Only the positions have changed.
 *   void "tick"           ()  The clocks may have changed. */

BoardsTournamentWall *boards_tournament_wall_new (BoardsOnlineSession *session);

/* The last round, whose first rows are its boards. NULL before the start and after the finish. */
const BoardsTextTable *boards_tournament_wall_get_games (BoardsTournamentWall *self);

/* NULL if there is no tournament. */
const BoardsTextTable *boards_tournament_wall_get_standings (BoardsTournamentWall *self);

/* Whether any of those games is played on the server, so that they are shown as boards. */
gboolean boards_tournament_wall_shows_boards (BoardsTournamentWall *self);

/* NULL for a game on a wooden board. */
const BoardsLiveBoard *boards_tournament_wall_get_board (BoardsTournamentWall *self, guint board);

gboolean boards_tournament_wall_is_wooden (BoardsTournamentWall *self, guint board);
BoardsResult boards_tournament_wall_get_result (BoardsTournamentWall *self, guint board);

/* The clock of the player who had `side` first, at the monotonic time `now`. Returns FALSE unless
 * the game is being played with one. */
gboolean boards_tournament_wall_read_clock (BoardsTournamentWall *self,
                                            guint board,
                                            BoardsSide side,
                                            gint64 now,
                                            BoardsWallClock *clock);

/* "Round 2 of 5 · Opening 28: …", for the caller to free. */
char *boards_tournament_wall_dup_heading (BoardsTournamentWall *self);

/* "Standings · 2/3" for one of its tables, with `title` in front. The caller frees it. */
char *boards_tournament_wall_number_page (BoardsTournamentWall *self,
                                          const BoardsTextTable *table,
                                          const char *title);

/* The rows of one of its tables that are in view. */
BoardsWallRange boards_tournament_wall_get_range (BoardsTournamentWall *self,
                                                  const BoardsTextTable *table);

/* Turns forwards or backwards by hand. The pages then stay until the next round. */
void boards_tournament_wall_turn (BoardsTournamentWall *self, int step);

G_END_DECLS
