/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_BUTTON_BAR (boards_button_bar_get_type ())
G_DECLARE_FINAL_TYPE (BoardsButtonBar, boards_button_bar, BOARDS, BUTTON_BAR, GtkWidget)

/* Lays out its children, which are buttons with an icon name and a tooltip, on one line. If they
 * are labelled with their tooltips, they take as many lines as they need, and fill each. */

void boards_button_bar_set_labelled (BoardsButtonBar *self, gboolean labelled);

/* Gives each button its label now, hidden unless the bar is labelled. That replaces the button's
 * image, so after the bar has been styled GTK would have to render every icon a second time. */
void boards_button_bar_prepare_labels (BoardsButtonBar *self);

G_END_DECLS
