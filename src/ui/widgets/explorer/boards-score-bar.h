/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-exploration.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_SCORE_BAR (boards_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (BoardsScoreBar, boards_score_bar, BOARDS, SCORE_BAR, GtkWidget)

/* The shares of White's wins, draws and Black's wins, as a light, a striped and a dark part, each
 * with its number where that fits. Other games leave the end empty. A screen reader passes over it.
 */

void boards_score_bar_set_score (BoardsScoreBar *self, const BoardsScore *score);

G_END_DECLS
