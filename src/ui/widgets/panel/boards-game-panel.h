/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_PANEL (boards_game_panel_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGamePanel, boards_game_panel, BOARDS, GAME_PANEL, GtkWidget)

/* Shows the BoardsGameModel in its "model" property, which is set once: the board, its counter and
 * its players, the status or the result, the buttons, the move list and the entry for typed moves.
 * In a match, the buttons have labels where there is room.
 *
 * A template adds children of these types:
 *
 *   "button"   joins the row of buttons.
 *   "notice"   goes above all else.
 *   "card"     goes under the move list.
 *   "heading"  goes above the status, in the projector view only.
 *   "toolbar"  makes the panel wide, and heads a second column where there is room for one.
 *   "tool"     goes in that column, or else above the move list.
 *   "filler"   goes in that column, or else nowhere.
 *   "footer"   goes at the end of that column, or else under all.
 *
 * The projector view shows the last move and its comment in place of the move list, the cards and
 * the second column.
 *
 * "result-note" ends the description of a result, "wheel-steps" lets scrolling over the board step
 * through the moves, and "board" and "move-list" are those widgets.
 *
 * Actions: table.flip, .first, .previous, .next, .last, .next-variation, .leave-variation, .repeat
 * and .read-counter. */

/* Moves a footer to the end of column 0 or 1, for when there are two. */
void boards_game_panel_set_footer_column (BoardsGamePanel *self, GtkWidget *footer, guint column);

G_END_DECLS
