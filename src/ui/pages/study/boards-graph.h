/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-review.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_GRAPH (boards_graph_get_type ())
G_DECLARE_FINAL_TYPE (BoardsGraph, boards_graph, BOARDS, GRAPH, GtkWidget)

/* Who stood better after each move: the more of its height is light, the better for White. A
 * triangle marks a mistake and a diamond a grave one. It is one Tab stop, where the arrow keys step
 * through the game with the actions of the BoardsGamePanel that it lies on.
 *
 * Properties: "review" (a BoardsReview that has to last until the next is set, or NULL) and "ply".
 *
 *   void "chosen" (guint ply)  A click or a drag has picked this place in the game. */

G_END_DECLS
