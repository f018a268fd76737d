/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "boards-position.h"

G_BEGIN_DECLS

/* Each side has `seconds`, and gains `increment` with every move. No seconds means no clock. */
typedef struct
{
  guint seconds;
  guint increment;
} BoardsTimeControl;

/* Reads "300+3" or "300", as PDN's TimeControl tag has it. Anything else is no clock. */
BoardsTimeControl boards_time_control_parse (const char *text);

char *boards_time_control_format (BoardsTimeControl control);

#define BOARDS_TYPE_CLOCK (boards_clock_get_type ())
G_DECLARE_FINAL_TYPE (BoardsClock, boards_clock, BOARDS, CLOCK, GObject)

/* A pair of clocks, of which at most one runs.
 *
 *   void "tick"    ()                 It started or stopped, or the whole seconds left changed.
 *   void "expired" (BoardsSide side)  That side's time ran out, and the clock has stopped. */

BoardsClock *boards_clock_new (BoardsTimeControl control);

/* In milliseconds. */
guint boards_clock_get_left (BoardsClock *self, BoardsSide side);
void boards_clock_set_left (BoardsClock *self, BoardsSide side, guint milliseconds);

gboolean boards_clock_is_running (BoardsClock *self, BoardsSide side);

void boards_clock_start (BoardsClock *self, BoardsSide side);

void boards_clock_stop (BoardsClock *self);

/* Stops, and gives the increment to the side whose clock was running. */
void boards_clock_press (BoardsClock *self);

/* The seconds that `side` can spend on a move and still finish a long game. */
double boards_clock_get_allowance (BoardsClock *self, BoardsSide side);

G_END_DECLS
