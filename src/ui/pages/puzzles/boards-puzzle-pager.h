/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-puzzle-list-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PUZZLE_PAGER (boards_puzzle_pager_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPuzzlePager, boards_puzzle_pager, BOARDS, PUZZLE_PAGER, GtkBox)

/* The tiles of one page of a grade. If the grade has more, two buttons turn the page, and so do
 * Page Up and Page Down. */
GtkWidget *boards_puzzle_pager_new (BoardsPuzzleListModel *model, guint grade);

G_END_DECLS
