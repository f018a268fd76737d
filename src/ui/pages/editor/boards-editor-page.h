/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-page.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EDITOR_PAGE (boards_editor_page_get_type ())
G_DECLARE_FINAL_TYPE (BoardsEditorPage, boards_editor_page, BOARDS, EDITOR_PAGE, BoardsPage)

/* Shows a BoardsEditorModel. On the board, 1 to 9 put down the pieces in the order of the palette,
 * and Delete takes one off. */

G_END_DECLS
