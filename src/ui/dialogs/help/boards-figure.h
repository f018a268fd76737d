/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-diagram.h"
#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_FIGURE (boards_figure_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFigure, boards_figure, BOARDS, FIGURE, GtkWidget)

/* A diagram of the help with its caption, and a button for its exercise if it has one.
 *
 * The property "attempt" is the BoardsAttempt that its board shows, or NULL for the picture.
 * `diagram` has to outlive it. */
GtkWidget *boards_figure_new (BoardsRules *rules, const BoardsDiagram *diagram);

BoardsAttempt *boards_figure_get_attempt (BoardsFigure *self);

/* Goes on with an attempt at this diagram's exercise, or with NULL stops it. */
void boards_figure_set_attempt (BoardsFigure *self, BoardsAttempt *attempt);

G_END_DECLS
