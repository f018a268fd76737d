/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_PANEL_COLUMNS (boards_panel_columns_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPanelColumns, boards_panel_columns, BOARDS, PANEL_COLUMNS, GtkWidget)

/* Stacks its children as a vertical box does, but leaves no gap for one that has no height. If it
 * is wide enough, those with the style class "second-column" form a column of their own. One with
 * the class "filler" as well is shown only then. Tab goes down each column in turn.
 *
 * No child changes its parent when the width changes, so the focus and any popover stay. */

G_END_DECLS
