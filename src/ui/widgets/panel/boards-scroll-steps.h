/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns scrolling into single steps. It starts as all zeros. */
typedef struct
{
  double notches;    /* That have not made a step yet */
  guint32 step_time; /* Of the last step, in milliseconds */
} BoardsScrollSteps;

/* Each returns the steps to take: above 0 for down, below 0 for up. */

/* A step for each notch. A fine wheel sends parts of one. */
int boards_scroll_steps_turn_wheel (BoardsScrollSteps *self, double notches);

/* One step at most, and only a few a second, however fast the fingers move. */
int boards_scroll_steps_swipe (BoardsScrollSteps *self, double notches, guint32 time);

G_END_DECLS
