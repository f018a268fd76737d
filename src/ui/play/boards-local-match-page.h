/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-match-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_LOCAL_MATCH_PAGE (boards_local_match_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsLocalMatchPage,
                      boards_local_match_page,
                      BOARDS,
                      LOCAL_MATCH_PAGE,
                      BoardsMatchPage)

/* Where a match is played at this computer. The match runs while the view is in the window.
 *
 * Actions: game.undo, .redo, .hint, .danger, .offer-draw and .next-round. */
BoardsPage *boards_local_match_page_new (BoardsMatch *match);

/* A match like this one, from the game's usual start. */
void boards_local_match_page_get_next_setup (BoardsLocalMatchPage *self, BoardsSetup *setup);

G_END_DECLS
