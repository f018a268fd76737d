/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A focus function that goes through a widget's children in their order. GTK's own sorts them by
 * their height in the window, and calls any grab_focus that the widget has whenever Tab enters it,
 * which passes over most of what is inside. */
gboolean boards_focus_children_in_order (GtkWidget *widget, GtkDirectionType direction);

/* Scrolls the viewport round `widget` to show it, which GTK does only as the focus arrives. */
void boards_focus_reveal (GtkWidget *widget);

/* The same once it has been laid out, for a widget that is new. */
void boards_focus_reveal_soon (GtkWidget *widget);

/* Grabs the focus for a widget that may be new, since a viewport cannot follow it there. */
gboolean boards_focus_and_reveal (GtkWidget *widget);

/* Where the focus is inside a widget, to be found again in a copy of that widget. */
typedef struct _BoardsFocusPlace BoardsFocusPlace;

/* Returns NULL if the focus is elsewhere, or in a list view, whose rows have no fixed order. */
BoardsFocusPlace *boards_focus_place_new (GtkWidget *top);
void boards_focus_place_free (BoardsFocusPlace *self);

/* Returns FALSE if `top` has nothing there that can take the focus. */
gboolean boards_focus_place_restore (const BoardsFocusPlace *self, GtkWidget *top);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsFocusPlace, boards_focus_place_free)

G_END_DECLS
