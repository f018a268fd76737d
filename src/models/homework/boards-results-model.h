/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-navigator.h"
#include "boards-results.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_RESULTS_MODEL (boards_results_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsResultsModel,
                      boards_results_model,
                      BOARDS,
                      RESULTS_MODEL,
                      BoardsPageModel)

/* Who has solved what. Its subject is the room's homework, or for the players of this computer a
 * set of homework, a game's lessons or a game's puzzles. A wide table has pages of columns.
 *
 * Properties: "subject" (an index), "range" (NULL if there is one page), "note" (NULL unless the
 * table has no rows or too many), "has-rows", and "revision", which changes with anything in the
 * table. */

#define BOARDS_RESULT_COLUMNS_PER_PAGE 40
#define BOARDS_MAX_SHOWN_RESULT_ROWS 100

/* Begins with `homework`, which may be NULL. If the room has that, it begins with the room. */
void boards_results_model_open (BoardsNavigator *navigator, BoardsHomework *homework);

/* For the caller to free. */
GStrv boards_results_model_name_subjects (BoardsResultsModel *self);

/* The part in view. Column 0 has each row's total. */
guint boards_results_model_get_n_rows (BoardsResultsModel *self);
guint boards_results_model_get_n_columns (BoardsResultsModel *self);
const char *boards_results_model_get_name (BoardsResultsModel *self, guint row);
gboolean boards_results_model_is_unknown (BoardsResultsModel *self, guint row);
const char *boards_results_model_get_heading (BoardsResultsModel *self, guint column);

/* Whether a column is that of a puzzle, whose heading is only a number. */
gboolean boards_results_model_is_puzzle (BoardsResultsModel *self, guint column);
BoardsPuzzleTally
boards_results_model_get_tally (BoardsResultsModel *self, guint row, guint column);

/* "Ana, Puzzle 3, 2 of 3 stars", for the caller to free. */
char *boards_results_model_describe_cell (BoardsResultsModel *self, guint row, guint column);

void boards_results_model_next_page (BoardsResultsModel *self);
void boards_results_model_previous_page (BoardsResultsModel *self);

/* Asks for a file, and writes all of the table to it as CSV. */
void boards_results_model_export (BoardsResultsModel *self);

G_END_DECLS
