/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-appraisal.h"
#include "boards-attempt.h"

G_BEGIN_DECLS

/* What the teacher asks, in place of the usual words of the task. */
#define BOARDS_TAG_TASK "BoardsTask"
#define BOARDS_MAX_TASK_LENGTH 120

/* A lesson or a puzzle of some homework. It never changes, and is counted by reference. */
typedef struct
{
  BoardsRecord *record;       /* As it is written, with no tag that could tell the solution */
  char *id;                   /* A lesson's own, or else one that depends only on the position */
  const BoardsLesson *lesson; /* NULL for a puzzle */
  BoardsPuzzle built_in;      /* The game's own puzzle that it is, or one with no id */
} BoardsHomeworkItem;

/* The games that stand for a game's own lessons and puzzles, for the caller to free. */
BoardsRecord *boards_record_new_for_lesson (BoardsRules *rules, const BoardsLesson *lesson);
BoardsRecord *boards_record_new_for_puzzle (BoardsRules *rules, guint index);

/* Whether a game has nothing in it: no lesson, no position and no move. */
gboolean boards_record_is_blank (const BoardsRecord *record);

/* Takes one of those, or any other game as boards_extract_solutions() does. */
BoardsHomeworkItem *boards_homework_item_new (const BoardsRecord *game,
                                              const BoardsAppraiser *appraiser,
                                              GError **error);
BoardsHomeworkItem *boards_homework_item_ref (BoardsHomeworkItem *self);
void boards_homework_item_unref (BoardsHomeworkItem *self);

/* Its puzzle, or each step of its lesson. See boards_stars_name_exercise(). */
guint boards_homework_item_count_exercises (const BoardsHomeworkItem *self);
char *boards_homework_item_name_exercise (const BoardsHomeworkItem *self, guint index);

/* For a puzzle, which has to outlive the attempt. */
BoardsAttempt *boards_homework_item_new_attempt (const BoardsHomeworkItem *self, guint defence);
guint boards_homework_item_count_defences (const BoardsHomeworkItem *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsHomeworkItem, boards_homework_item_unref)

G_END_DECLS
