/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-paper.h"
#include "boards-record.h"

G_BEGIN_DECLS

/* One position of a worksheet. It owns its texts, each of which may be NULL. */
typedef struct
{
  BoardsPaperDiagram diagram;
  char *origin; /* "Puzzle 7" or "Ana – Ion" */
  char *task;
  char *answer;
} BoardsExercise;

/* The position at `node`, with what is drawn on it. The moves that follow are the answer. */
BoardsExercise *
boards_exercise_new (BoardsRules *rules, const BoardsPosition *position, const BoardsNode *node);

/* The same, but the answer is only a few moves if the game is from the usual start. */
BoardsExercise *boards_exercise_new_in_record (const BoardsRecord *record,
                                               const BoardsPosition *position,
                                               const BoardsNode *node);

/* A start that was set up, with the first comment as the task. Any other game gives the position
 * before its first move that is marked as good, or else its last position. */
BoardsExercise *boards_exercise_new_for_record (const BoardsRecord *record);

/* A `task` that is not NULL replaces that of the copy. */
BoardsExercise *boards_exercise_copy (const BoardsExercise *self, const char *task);

/* Whether an array has an exercise that differs from this one in no more than its task and marks.
 */
gboolean boards_exercise_is_among (const BoardsExercise *self, const GPtrArray *exercises);

/* An empty array of BoardsExercise, which owns them. */
GPtrArray *boards_exercise_array_new (void);

/* Adds pages of six exercises, each page under the paper's title and a line for a name. */
void boards_paper_add_exercises (BoardsPaper *paper, const GPtrArray *exercises);

/* Adds the answers on a page of their own, if any exercise has one. */
void boards_paper_add_answers (BoardsPaper *paper, const GPtrArray *exercises);

G_END_DECLS
