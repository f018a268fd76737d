/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-wording.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_STARS (boards_stars_get_type ())
G_DECLARE_FINAL_TYPE (BoardsStars, boards_stars, BOARDS, STARS, GtkWidget)

/* A row of full and empty stars, named "2 of 3 stars". Its "size" is that of one star. */
GtkWidget *boards_stars_new (int size);

void boards_stars_set (BoardsStars *self, guint earned, guint possible);

G_END_DECLS
