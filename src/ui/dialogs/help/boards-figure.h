/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FIGURE (boards_figure_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFigure, boards_figure, BOARDS, FIGURE, GtkWidget)

/* A diagram of the help on a card, with its caption and, if it has one, its exercise. The signal
 * "started" says that the player has begun the exercise. `diagram` has to outlive the widget. */
GtkWidget *boards_figure_new (BoardsRules *rules, const BoardsDiagram *diagram);

/* Goes back from the exercise to the diagram. Does nothing if it is not being played. */
void boards_figure_stop (BoardsFigure *self);

G_END_DECLS
