/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-page-model.h"

G_BEGIN_DECLS

/* Gives a page the keys that speak what its model has, wherever the focus is: P, W and B for a
 * position, and R, Shift+R and C for a game. */
void boards_reading_keys_add (GtkWidget *page, BoardsPageModel *model);

G_END_DECLS
