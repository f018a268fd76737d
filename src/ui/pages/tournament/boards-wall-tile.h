/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-tournament-wall.h"

G_BEGIN_DECLS

/* Its height for each unit of its width */
#define BOARDS_WALL_TILE_RATIO 1.28

#define BOARDS_TYPE_WALL_TILE (boards_wall_tile_get_type ())
G_DECLARE_FINAL_TYPE (BoardsWallTile, boards_wall_tile, BOARDS, WALL_TILE, GtkWidget)

/* One game in the projector view: its board between the players' names. To a screen reader it is
 * one image. */
void boards_wall_tile_show (BoardsWallTile *self, BoardsTournamentWall *wall, guint board);

void boards_wall_tile_show_clocks (BoardsWallTile *self, BoardsTournamentWall *wall, guint board);

G_END_DECLS
