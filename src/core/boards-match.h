/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-data.h"
#include "boards-match-storage.h"
#include "boards-player.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_MATCH (boards_match_get_type ())
G_DECLARE_FINAL_TYPE (BoardsMatch, boards_match, BOARDS, MATCH, GObject)

/* Plays a match: asks each player in turn, runs the clock, and saves every change. A move reaches
 * the game, and so the views, only when the storage has finished with it.
 *
 * Properties: "game" (the current round), "state", "mover", "can-undo" and "can-redo".
 *
 *   void "draw-declined" () */

/* Takes the data. `storage` may be NULL. Nobody is asked until boards_match_resume(). */
BoardsMatch *boards_match_new (BoardsMatchData *data, BoardsMatchStorage *storage);

/* The same, for a match that a server referees. It never runs the clock and has no undo, and only
 * whoever speaks for the server may end a round or begin the next. */
BoardsMatch *boards_match_new_refereed (BoardsMatchData *data,
                                        BoardsMatchStorage *storage,
                                        BoardsPlayer *first,
                                        BoardsPlayer *second);

const BoardsMatchData *boards_match_get_data (BoardsMatch *self);

BoardsGame *boards_match_get_game (BoardsMatch *self);

BoardsMatchState boards_match_get_state (BoardsMatch *self);

BoardsPlayer *boards_match_get_player (BoardsMatch *self, BoardsSeat seat);

/* The player whose move is awaited, or NULL. */
BoardsPlayer *boards_match_get_mover (BoardsMatch *self);

/* The engine behind the Robot, which hints may share. A refereed match has none. */
BoardsEngine *boards_match_get_engine (BoardsMatch *self);

/* Asks for the next move. It saves nothing. */
void boards_match_resume (BoardsMatch *self);

/* Stops the clock and the Robot. It saves only if a clock was running or a move is unsaved. */
void boards_match_pause (BoardsMatch *self);

void boards_match_next_round (BoardsMatch *self);

/* Stops for good, and saves nothing more. */
void boards_match_abandon (BoardsMatch *self);

/* Ends the round with the server's outcome, and drops a move that is still being saved. */
void boards_match_end_round (BoardsMatch *self, BoardsOutcome outcome);

/* Goes back to a person's previous turn in this round, or takes back a resignation or an agreed
 * draw. It counts as help, and gives no time back. */
gboolean boards_match_can_undo (BoardsMatch *self);
void boards_match_undo (BoardsMatch *self);

gboolean boards_match_can_redo (BoardsMatch *self);
void boards_match_redo (BoardsMatch *self);

/* Notes that a hint or an aid was used. */
void boards_match_mark_helped (BoardsMatch *self);

/* The side that resigns or offers a draw: the person's, or of two people the one to move. */
BoardsSide boards_match_get_acting_side (BoardsMatch *self);

void boards_match_resign (BoardsMatch *self);

/* The offer lapses with the next move. */
void boards_match_offer_draw (BoardsMatch *self);

G_END_DECLS
