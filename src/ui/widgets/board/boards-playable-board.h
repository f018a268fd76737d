/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-board.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYABLE_BOARD (boards_playable_board_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPlayableBoard, boards_playable_board, BOARDS, PLAYABLE_BOARD, GtkWidget)

/* A board that takes input: 64 accessible cells over a BoardsBoard, with a cursor for the
 * keyboard, clicks, and dragging. It knows no rules; BoardsMoveInput makes moves of its signals.
 *
 *   void     "choose" (guint square)          Enter, Space or a click.
 *   gboolean "lift"   (guint square)          A drag begins. Return whether the piece may move.
 *   void     "drop"   (guint from, guint to)  It ends, with BOARDS_NO_SQUARE off the board. The
 *                                             piece stays there until a position is set or played.
 *   gboolean "cancel" ()                      Escape. Return whether there was anything to cancel.
 *
 * A screen reader finds hidden widgets too, so make one only while it is being played. */

GtkWidget *boards_playable_board_new (void);

BoardsBoard *boards_playable_board_get_board (BoardsPlayableBoard *self);

BoardsSquare boards_playable_board_get_cursor (BoardsPlayableBoard *self);

/* The focus follows, if it is on the board. */
void boards_playable_board_set_cursor (BoardsPlayableBoard *self, BoardsSquare square);

/* Takes the focus for the board as a whole. Its keys work, but a screen reader reads no square
 * until the focus is released to the cursor, which does nothing if it has gone elsewhere since. */
void boards_playable_board_hold_focus (BoardsPlayableBoard *self);
void boards_playable_board_release_focus (BoardsPlayableBoard *self);

G_END_DECLS
