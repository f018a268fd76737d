/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-filter-model.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_FILTER_BAR (boards_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (BoardsFilterBar, boards_filter_bar, BOARDS, FILTER_BAR, GtkWidget)

/* Shows a BoardsFilterModel: the search entry, the fields that fold away under it, and the
 * conditions that are set. Its grab_focus goes to the search.
 *
 *   void "activate" ()  Enter was pressed in an entry. */

/* Call it once, before the bar is in a window. What is typed anywhere in `page` starts a search. */
void boards_filter_bar_bind (BoardsFilterBar *self, BoardsFilterModel *filter, GtkWidget *page);

G_END_DECLS
