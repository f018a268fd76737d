/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-clock.h"

G_BEGIN_DECLS

/* A drop-down that a screen reader calls by its title and its choice. Takes the list. */
GtkDropDown *boards_drop_down_new (const char *title, GtkStringList *choices, guint selected);

/* One of the usual clocks, or none. */
GtkDropDown *boards_drop_down_new_for_clocks (BoardsTimeControl selected);
BoardsTimeControl boards_drop_down_get_clock (GtkDropDown *self);

/* "5 min + 3 s" or "No Clock", for the caller to free. */
char *boards_name_clock (BoardsTimeControl control);

G_END_DECLS
