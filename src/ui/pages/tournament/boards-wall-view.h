/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-online-session.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_WALL_VIEW (boards_wall_view_get_type ())
G_DECLARE_FINAL_TYPE (BoardsWallView, boards_wall_view, BOARDS, WALL_VIEW, GtkWidget)

/* The projector view of a session's tournament: the round's games beside the standings. */
GtkWidget *boards_wall_view_new (BoardsOnlineSession *session);

G_END_DECLS
