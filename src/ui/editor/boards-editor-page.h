/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EDITOR_PAGE (boards_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEditorPage, boards_editor_page, BOARDS, EDITOR_PAGE, BoardsPage)

/* Sets up a position of any game, to play or study. On the board, 1 to 9 put down the pieces in
 * the order of the palette, and Delete takes one off.
 *
 * Actions: editor.tool, .turn, .game, .clear, .start, .flip, .undo, .play and .study. */

/* A NULL `position` is the game's start. */
BoardsPage *boards_editor_page_new (BoardsRules *rules, const BoardsPosition *position);

/* The player can undo it. */
void boards_editor_page_set_position (BoardsEditorPage *self,
                                      BoardsRules *rules,
                                      const BoardsPosition *position);

G_END_DECLS
