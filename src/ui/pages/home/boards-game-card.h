/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-game-card-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_CARD (boards_game_card_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameCard, boards_game_card, BOARDS, GAME_CARD, GtkWidget)

/* One game on the home page: a picture, its choices, the best stars, and the ways to start. */
/* While its property "narrow" is set, it is low enough to share a small window with another. */
GtkWidget *boards_game_card_new (BoardsGameCardModel *model);

BoardsRules *boards_game_card_get_rules (BoardsGameCard *self);

G_END_DECLS
