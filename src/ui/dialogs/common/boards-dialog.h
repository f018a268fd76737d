/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_DIALOG (boards_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BoardsDialog, boards_dialog, BOARDS, DIALOG, AdwWindow)

/* Calls boards_dialog_set_page() with a new page in the current language. */
typedef void (*BoardsDialogFunc) (BoardsDialog *self, gpointer data);

/* Shows a window with one scrolling page. It is not modal, and closes with `parent`. There is one
 * for each `build`: it is raised if it has the same `data`, and replaced if not. */
BoardsDialog *
boards_dialog_present (GtkWindow *parent, int width, BoardsDialogFunc build, gpointer data);

GtkWidget *boards_dialog_get_page (BoardsDialog *self);

/* Gives a widget of the page the focus, and scrolls to it. */
void boards_dialog_go_to (BoardsDialog *self, GtkWidget *widget);

/* `focus` is the widget of `page` that has the focus at first. */
void
boards_dialog_set_page (BoardsDialog *self, const char *title, GtkWidget *page, GtkWidget *focus);

/* Makes a dialog that is not shown yet no taller than its page and `spare` pixels. */
void boards_dialog_fit_page (BoardsDialog *self, int spare);

/* Builds the page of every open dialog again, keeping its focus and its scroll position. */
void boards_dialog_reload_all (void);

G_END_DECLS
