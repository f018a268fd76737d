/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define BOARDS_PUZZLE_MAX_GRADE 5

/* A position in which the side to move has a winning line to find, as constant data. */
typedef struct
{
  const char *id; /* Never changes, so that stars can be kept under it */
  const char *position;
  /* The whole line in BOARDS_NOTATION_FULL, with spaces between the moves. The solver makes the
   * first move and the last. Unless the game is solved, no other first move may win. */
  const char *solution;
  guint grade; /* From 1, the easiest, to BOARDS_PUZZLE_MAX_GRADE */
} BoardsPuzzle;

G_END_DECLS
