/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt.h"
#include "boards-marks.h"

G_BEGIN_DECLS

/* Adds the marks that tell an attempt's goal without words, in the position that it has reached:
 * the stars still to collect, the pieces to catch or to keep safe, and the squares that matter. */
void boards_marks_add_goal (BoardsMarks *self, BoardsAttempt *attempt);

/* The drawing that stands for a goal. */
const char *boards_art_name_goal (BoardsGoal goal);

G_END_DECLS
