/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A button that shows the state of its action as "active". A screen reader calls it a check box,
 * and so tells that state, which it does not for a GtkToggleButton of GTK 4.8. */
#define BOARDS_TYPE_TOGGLE (boards_toggle_get_type ())
G_DECLARE_FINAL_TYPE (BoardsToggle, boards_toggle, BOARDS, TOGGLE, GtkButton)

/* Makes a radio button, which is active while the state of `action` is `number`. */
GtkWidget *boards_toggle_new_choice (const char *action, guint number);

G_END_DECLS
