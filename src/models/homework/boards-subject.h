/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-results.h"

G_BEGIN_DECLS

/* What a table of results is about. */

typedef enum
{
  BOARDS_SUBJECT_ROOM, /* The others are for the players of this computer. */
  BOARDS_SUBJECT_HOMEWORK,
  BOARDS_SUBJECT_LESSONS,
  BOARDS_SUBJECT_PUZZLES,
} BoardsSubjectKind;

typedef struct
{
  BoardsSubjectKind kind;
  BoardsHomework *homework; /* For the first two kinds */
  BoardsRules *rules;       /* For the others */
} BoardsSubject;

/* Every BoardsSubject that there is now, for the caller to unref. `index` receives that of the
 * first which is about `homework`, or 0 for NULL. */
GPtrArray *
boards_subjects_list (BoardsNavigator *navigator, BoardsHomework *homework, guint *index);

/* The caller frees both. There are no results if the room has gone or has other homework. */
char *boards_subject_dup_name (const BoardsSubject *self);
BoardsResults *boards_subject_dup_results (const BoardsSubject *self, BoardsNavigator *navigator);

G_END_DECLS
