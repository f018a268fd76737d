/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-clock.h"

G_BEGIN_DECLS

/* The clocks that a player is offered, by their index. The first is no clock. */

/* The caller frees the names. */
GStrv boards_clock_choices_list (void);

/* An unknown clock or index gives the first. */
guint boards_clock_choices_find (BoardsTimeControl control);
BoardsTimeControl boards_clock_choices_get (guint index);

/* "5 min + 3 s" or "No Clock", for the caller to free. */
char *boards_name_clock (BoardsTimeControl control);

G_END_DECLS
