/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Wrapped text that takes the focus, so that Tab makes a screen reader read it. A GtkLabel would
 * have to be selectable for that, and would then select itself at every Tab. */
GtkWidget *boards_paragraph_new (const char *text);

/* The same for a heading of level 1 or 2. */
GtkWidget *boards_paragraph_new_heading (const char *text, int level);

/* The same with a row of stars before it. */
GtkWidget *boards_paragraph_new_award (const char *text, guint stars, guint max_stars);

/* Has Read Aloud read `text` whenever a focusable widget is clicked or takes the focus. */
void boards_read_aloud_on_visit (GtkWidget *widget, const char *text);

G_END_DECLS
