/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-puzzle.h"

G_BEGIN_DECLS

/* A game's lessons, as constant data. Texts are untranslated message ids. */

/* In a lesson. More would not fit above the board of a narrow window. */
#define BOARDS_MAX_STEPS 7

typedef struct
{
  const char *id; /* For links from the help */
  const char *title;
  const char *tip;           /* The one thing that it teaches, shown beside each task */
  const BoardsPuzzle *steps; /* The first is also the lesson's picture. */
  guint n_steps;
} BoardsLesson;

/* Fills in the steps of a lesson where it is defined. */
#define BOARDS_LESSON_STEPS(array) .steps = (array), .n_steps = G_N_ELEMENTS (array)

typedef struct
{
  const BoardsLesson *lessons; /* The easiest first */
  guint n_lessons;
} BoardsCourse;

/* Returns FALSE if no lesson has this id. */
gboolean boards_course_find_lesson (const BoardsCourse *self, const char *id, guint *index);

G_END_DECLS
