/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_DIALOG (boards_dialog_get_type ())
G_DECLARE_FINAL_TYPE (BoardsDialog, boards_dialog, BOARDS, DIALOG, AdwWindow)

/* Makes a page, with its title, in the present language. */
typedef AdwPreferencesPage *(*BoardsDialogFunc) (void);

/* A window beside the main one that shows one page of rows. Escape and Ctrl+W close it. There is
 * at most one for each kind of page, so this may only raise it. */
void boards_dialog_present (GtkWindow *parent, BoardsDialogFunc make_page);

/* Makes the page again, and puts the focus on its first row. */
void boards_dialog_reload (BoardsDialog *self);

/* A new group at the end of a page. */
AdwPreferencesGroup *boards_dialog_add_group (AdwPreferencesPage *page, const char *title);

G_END_DECLS
