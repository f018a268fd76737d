/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define BOARDS_TYPE_COUNTER (boards_counter_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCounter, boards_counter, BOARDS, COUNTER, GtkWidget)

/* The strip above the board: a count, and a bar for how far it has come. */

/* With a NULL `text` it takes no room. */
void boards_counter_set_count (BoardsCounter *self, const char *text, double fraction);

G_END_DECLS
