/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-playable-board.h"
#include "boards-selection.h"

G_BEGIN_DECLS

/* Tells a player who cannot see the board what they hold and where it can go. */

/* Moves the cursor to the next piece that can move or, with a piece selected, to the next square
 * that it can go to. If there is no other, speaks the moves. */
void boards_cycle_cursor (BoardsPlayableBoard *playable,
                          const BoardsSelection *selection,
                          gboolean backwards);

/* Speaks the moves of the selected piece, or else of the piece under the cursor, or else all. */
void boards_speak_choices (BoardsPlayableBoard *playable, const BoardsSelection *selection);

/* Speaks what has just been picked up, or where it has to jump next. */
void boards_speak_selection (BoardsPlayableBoard *playable, const BoardsSelection *selection);

/* Speaks some of the moves of the selection's position. */
void boards_speak_moves (BoardsPlayableBoard *playable,
                         const BoardsSelection *selection,
                         const BoardsMoveList *moves);

G_END_DECLS
