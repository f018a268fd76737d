/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_COUNTER (boards_counter_get_type ())
G_DECLARE_FINAL_TYPE (BoardsCounter, boards_counter, BOARDS, COUNTER, GtkWidget)

/* The strip above the board: the count towards the game's move limit. It takes no room while
 * there is none. */

void boards_counter_set_position (BoardsCounter *self,
                                  BoardsRules *rules,
                                  const BoardsPosition *position);

G_END_DECLS
