/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What a screen reader says.
 *
 * Orca speaks a change in the description of the focused widget, and on the versions that we
 * support it speaks nothing else that an application can trigger: no toast, status or announcement.
 * So everything that has to be heard is put, for a while, in that description. */

/* Makes a window tell where its focus is whenever it is activated. */
void boards_speech_attach (GtkWindow *window);

/* Speaks in the window of `widget`. Texts that follow each other closely are spoken as one. */
void boards_speak (GtkWidget *widget, const char *text);

/* Drops what is waiting to be spoken in the window of `widget`. */
void boards_speech_cancel (GtkWidget *widget);

/* Gives a widget a description of its own, which comes back after speech has borrowed its place. */
void boards_set_accessible_description (GtkWidget *widget, const char *description);

void boards_set_accessible_name (GtkWidget *widget, const char *name);

G_END_DECLS
