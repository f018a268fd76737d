/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-clock.h"
#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COUNTER (boards_counter_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCounter, boards_counter, BOARDS, COUNTER, GtkWidget)

/* The strip above the board: the count towards the game's move limit, and the clocks. It takes no
 * room while there is neither. */

GtkWidget *boards_counter_new (void);

/* Returns the count's text if it has just changed, else NULL. */
const char *boards_counter_set_position (BoardsCounter *self,
                                         BoardsRules *rules,
                                         const BoardsPosition *position);

void boards_counter_set_clock (BoardsCounter *self, BoardsRules *rules, BoardsClock *clock);

/* All that it shows, in words, for the caller to free. */
char *boards_counter_describe (BoardsCounter *self);

G_END_DECLS
