/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_TOAST (boards_toast_get_type ())
G_DECLARE_FINAL_TYPE (BoardsToast, boards_toast, BOARDS, TOAST, GtkWidget)

/* A message over the page, which looks like an AdwToast. That cannot be used: libadwaita 1.2 reads
 * freed memory when one is dismissed while it slides in, and no version wraps its text. */

/* Shows and speaks plain text in place of any other, for as long as a slow reader needs. With an
 * `undo_action` of the widget `target`, it has an Undo button. */
void
boards_toast_show (BoardsToast *self, const char *text, GtkWidget *target, const char *undo_action);

/* The same with another button. */
void boards_toast_show_with_button (BoardsToast *self,
                                    const char *text,
                                    const char *label,
                                    GtkWidget *target,
                                    const char *action);

void boards_toast_hide (BoardsToast *self);

G_END_DECLS
