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
 *   void "chosen" (guint ply)  A click or a drag has picked this place in the game. */

/* The review, or NULL, has to last until the next one is set. */
void boards_graph_set_review (BoardsGraph *self, const BoardsReview *review);

/* Puts the pointer line at a place in the game. */
void boards_graph_set_ply (BoardsGraph *self, guint ply);

G_END_DECLS
