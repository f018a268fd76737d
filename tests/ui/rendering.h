/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-board.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* Shows the widget in a new window, `size` pixels wide and high. */
void show_widget (GtkWidget *widget, int size);

/* Destroys that window. */
void close_widget (GtkWidget *widget);

/* Shows an empty board of a game with show_widget(). */
BoardsBoard *show_board (BoardsRules *rules, int size);

/* The pixels of the widget's window in its next frame. The widget is at the top left. */
cairo_surface_t *render_widget (GtkWidget *widget);

/* The pixels of the board as it is exported, at the size that it has in its window. */
cairo_surface_t *render_export (GtkWidget *board);

/* As 0xRRGGBB */
guint32 get_pixel (cairo_surface_t *picture, int x, int y);

/* The contrast ratio of WCAG 2, from 1 to 21. */
double get_contrast (guint32 one, guint32 other);

G_END_DECLS
