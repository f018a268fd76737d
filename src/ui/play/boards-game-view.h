/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-view.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GAME_VIEW (boards_game_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGameView, boards_game_view, BOARDS, GAME_VIEW, BoardsMatchView)

/* Where a match is played at this computer. The match runs while the view is in the window.
 *
 * Actions: game.undo, .redo, .hint, .danger, .offer-draw and .next-round. */
BoardsPage *boards_game_view_new (BoardsMatch *match);

/* A match like this one, from the game's usual start. */
void boards_game_view_get_next_setup (BoardsGameView *self, BoardsSetup *setup);

G_END_DECLS
