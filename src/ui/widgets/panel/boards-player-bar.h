/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLAYER_BAR (boards_player_bar_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPlayerBar, boards_player_bar, BOARDS, PLAYER_BAR, GtkWidget)

/* One player of a match: their picture, name, captured pieces and clock. */

/* It is hidden if the model has no players. */
void boards_player_bar_show (BoardsPlayerBar *self, BoardsGameModel *model, BoardsSide side);

/* A compact bar is one line high. */
void boards_player_bar_set_compact (BoardsPlayerBar *self, gboolean compact);

G_END_DECLS
