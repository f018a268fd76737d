/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-request.h"
#include "boards-room-state.h"

G_BEGIN_DECLS

/* Decides all that happens in one room: moves, clocks, offers, absence and idleness. It does no
 * input or output, and is told the monotonic time as `now`. */
typedef struct _BoardsReferee BoardsReferee;

typedef enum
{
  BOARDS_RULING_REFUSED,
  BOARDS_RULING_REPEATED, /* It has been done before, and nothing changed. */
  BOARDS_RULING_ACCEPTED,
} BoardsRuling;

/* Takes the state, new or stored, and fails if its moves are not legal. Every player in it is away
 * from `now`, and the clock waits for the one whose move it is. */
BoardsReferee *
boards_referee_new (BoardsRoomState *state, GTimeSpan away_time, gint64 now, GError **error);
void boards_referee_free (BoardsReferee *self);

/* Lets a player claim the match from an opponent who keeps them waiting for this long. If it is
 * `automatic`, that needs no claim, and the next round begins when neither asks for it. */
void boards_referee_set_idle_time (BoardsReferee *self,
                                   GTimeSpan idle_time,
                                   gboolean automatic,
                                   gint64 now);

/* Its times are those of the last call that was told the time. */
const BoardsRoomState *boards_referee_get_state (BoardsReferee *self);

/* Whether a quick match can be played in this room, which has not begun. */
gboolean boards_referee_suits (BoardsReferee *self, const BoardsRequest *quick);

/* Gives the room the clock and the opening of a request that suits, if it was open to any. */
void boards_referee_adopt (BoardsReferee *self, const BoardsRequest *quick);

/* The match begins with the second seat. */
void boards_referee_seat (BoardsReferee *self,
                          BoardsSeat seat,
                          const char *name,
                          const char *person,
                          gint64 now);

/* To leave a match that is not over is to resign it. */
void boards_referee_set_presence (BoardsReferee *self,
                                  BoardsSeat seat,
                                  BoardsPresence presence,
                                  gint64 now);

/* For a player who is away: they have to be back by then, if that is sooner than it was. */
void boards_referee_shorten_grace (BoardsReferee *self, BoardsSeat seat, gint64 return_by);

/* Updates the clocks and deadlines. Returns TRUE if that started a clock or a round, or ended the
 * match. */
gboolean boards_referee_tick (BoardsReferee *self, gint64 now);

/* For BOARDS_REQUEST_MOVE and the kinds after it, once it has had a tick for `now`. */
BoardsRuling boards_referee_handle_request (BoardsReferee *self,
                                            BoardsSeat seat,
                                            const BoardsRequest *request,
                                            gint64 now,
                                            GError **error);

/* Whether no player can come back to it. */
gboolean boards_referee_is_abandoned (BoardsReferee *self, gint64 now);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsReferee, boards_referee_free)

G_END_DECLS
