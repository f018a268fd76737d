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
 * In a template, a child of type "button" joins the row, a "card" goes above the move list, and a
 * "notice" above all else. "roomy" gives them more of a narrow window, and "result-note" ends the
 * description of a result.
 *
 * Actions: table.flip, .first, .previous, .next, .last, .next-variation, .leave-variation, .type,
 * .repeat and .read-counter. */

G_END_DECLS
