/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-scroll-steps.h"

#define SWIPE_INTERVAL_MS 150

/* The parts of a notch may add up to a little less than one. */
#define TOLERANCE 0.001

int
boards_scroll_steps_turn_wheel (BoardsScrollSteps *self, double notches)
{
  int steps;

  if (self->notches * notches < 0)
    self->notches = 0;

  self->notches += notches;
  steps = (int) (self->notches * (1 + TOLERANCE));
  self->notches -= steps;
  return steps;
}

int
boards_scroll_steps_swipe (BoardsScrollSteps *self, double notches, guint32 time)
{
  int steps = boards_scroll_steps_turn_wheel (self, notches);

  if (steps == 0 || time - self->step_time < SWIPE_INTERVAL_MS)
    return 0;

  *self = (BoardsScrollSteps){ .step_time = time };
  return steps > 0 ? 1 : -1;
}
