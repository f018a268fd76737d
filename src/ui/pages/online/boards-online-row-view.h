/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-online-row.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_ONLINE_ROW_VIEW (boards_online_row_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsOnlineRowView, boards_online_row_view, BOARDS, ONLINE_ROW_VIEW, GtkBox)

void boards_online_row_view_show (BoardsOnlineRowView *self, const BoardsOnlineRow *row);

/* Gives the focus to its main button. */
gboolean boards_online_row_view_focus (BoardsOnlineRowView *self);

G_END_DECLS
