/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-homework.h"
#include "boards-puzzle-stars.h"

G_BEGIN_DECLS

/* A table of stars, with a row for each pupil and a column for each lesson or puzzle. Its texts are
 * in the language of when it was made. */

typedef struct
{
  char *title;   /* "Puzzle 3" */
  char *heading; /* "3", or all of a lesson's title */
  guint first;   /* Its exercises, among the table's */
  guint n_exercises;
} BoardsResultColumn;

typedef struct
{
  char *name;
  guint8 *stars;       /* By exercise */
  gboolean is_unknown; /* A pupil who has sent no stars may have some all the same */
} BoardsResultRow;

typedef struct
{
  GArray *columns;
  GArray *rows;         /* In the order of their names */
  GPtrArray *exercises; /* Their names, and a last NULL */
} BoardsResults;

/* Each has no rows yet. */
BoardsResults *boards_results_new_for_homework (BoardsHomework *homework);
BoardsResults *boards_results_new_for_course (BoardsRules *rules);
BoardsResults *boards_results_new_for_puzzles (BoardsRules *rules);
void boards_results_free (BoardsResults *self);

/* `stars` has an entry for each of `exercises`, which may be any. Others count as unsolved. */
void boards_results_add_pupil (BoardsResults *self,
                               const char *name,
                               const char *const *exercises,
                               const guint8 *stars);

/* A player of this computer, by their settings. */
void boards_results_add_player (BoardsResults *self, const char *name, GSettings *settings);

gboolean boards_results_is_unknown (const BoardsResults *self, guint row);

/* A cell counts steps as solved. A total counts columns, of which a lesson needs every step. */
BoardsPuzzleTally boards_results_get_cell (const BoardsResults *self, guint row, guint column);
BoardsPuzzleTally boards_results_get_total (const BoardsResults *self, guint row);

/* The pupils who have solved everything. */
guint boards_results_count_finished (const BoardsResults *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BoardsResults, boards_results_free)

G_END_DECLS
