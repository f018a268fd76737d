/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A button that shows a picture and two lines, and under them
 * `extra`, which may be NULL. A screen reader gets the title, and `description` after it. */
GtkWidget *boards_homework_row_new (GtkWidget *picture,
                                    const char *title,
                                    const char *detail,
                                    GtkWidget *extra,
                                    const char *description);

void boards_homework_row_set_action (GtkWidget *row, const char *action, guint index);

/* The child of a box at that index, or else its last. NULL if it has none. */
GtkWidget *boards_box_get_nearest_child (GtkWidget *box, guint index);

G_END_DECLS
