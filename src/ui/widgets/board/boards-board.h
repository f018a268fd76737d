/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-layout.h"
#include "boards-marks.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_BOARD (boards_board_get_type ())
G_DECLARE_FINAL_TYPE (BoardsBoard, boards_board, BOARDS, BOARD, GtkWidget)

/* The picture of a position of any game: the largest square that fits the widget, in the user's
 * theme. On its own it is one image to a screen reader, for a diagram or a preview.
 * BoardsPlayableBoard makes it playable.
 *
 * The signal "changed" follows each change of the position, the marks or the orientation. */

/* Shows a position at once, and ends any animation. */
void
boards_board_set_position (BoardsBoard *self, BoardsRules *rules, const BoardsPosition *position);

/* The position that the board shows, or will when its animations end. */
const BoardsPosition *boards_board_get_position (BoardsBoard *self);

/* Animates a move, after any that are under way, and plays its sound. The first `steps_shown` steps
 * are left out, for a player who has made them by hand. */
void boards_board_play (BoardsBoard *self,
                        const BoardsPosition *before,
                        const BoardsMove *move,
                        guint steps_shown);

void boards_board_finish_animations (BoardsBoard *self);

/* NULL clears them. */
void boards_board_set_marks (BoardsBoard *self, const BoardsMarks *marks);
const BoardsMarks *boards_board_get_marks (BoardsBoard *self);

/* Marks of these kinds, a mask of 1 << BoardsMark, are kept for screen readers but not drawn. */
void boards_board_set_unseen_marks (BoardsBoard *self, guint kinds);

/* The "flipped" property: whether Black is at the bottom. */
void boards_board_set_flipped (BoardsBoard *self, gboolean flipped);

/* Overrides the user's choice: a diagram needs its coordinates, and a small preview does not. */
void boards_board_force_coordinates (BoardsBoard *self, gboolean coordinates);

/* Draws the keyboard's cursor on a square, or on none. */
void boards_board_set_cursor_square (BoardsBoard *self, BoardsSquare square);

/* Draws the piece of `square` at a point instead, until the position changes. BOARDS_NO_SQUARE puts
 * it back. */
void boards_board_lift (BoardsBoard *self, BoardsSquare square, double x, double y);

const BoardsLayout *boards_board_get_layout (BoardsBoard *self);

/* Draws the position and its marks as vectors, `size` units wide. */
void boards_board_draw (BoardsBoard *self, cairo_t *cr, int size);

G_END_DECLS
