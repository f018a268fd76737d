/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* What a screen reader says.
 *
 * A message is announced if a screen reader listens for announcements. Orca 43 does not, and speaks
 * only a change in the description of the focused widget, so for it the message is put there for a
 * while. Newer versions drop some or all such changes: never change a description to be heard. */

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
