/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-classroom.h"

G_BEGIN_DECLS

/* The words of the homework pages. The caller frees those that are not const. */

/* "Solved: 2 of 6" */
char *boards_describe_solved (BoardsPuzzleTally tally);

/* "Finished: 3 of 22", of a table's pupils. */
char *boards_describe_finished (const BoardsResults *results);

/* How much is in it for its author, and how much is solved for anybody else. */
char *boards_summarize_homework (BoardsNavigator *navigator, BoardsHomework *homework);

/* Its game, or who is to move, which is followed by the solution if `with_solution`. */
char *boards_describe_homework_item (const BoardsHomeworkItem *item, gboolean with_solution);

/* NULL for BOARDS_SHARING_NONE. */
const char *boards_describe_sharing (BoardsClassroom *classroom, BoardsHomework *homework);

/* How many games are no puzzles, and the first few reasons. NULL for none. */
char *boards_describe_left_out (const char *const *reasons, const char *separator);

/* "51–100 of 120", for a page of `size` things from `first` on. NULL if all fit on one. */
char *boards_describe_range (guint first, guint size, guint count);

/* Where the page after or before that one begins. The first page follows the last. */
guint boards_turn_range (guint first, guint size, guint count, gboolean forward);

G_END_DECLS
