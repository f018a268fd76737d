/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-attempt-model.h"
#include "boards-homework.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_HOMEWORK_PUZZLE_MODEL (boards_homework_puzzle_model_get_type ())
G_DECLARE_FINAL_TYPE (BoardsHomeworkPuzzleModel,
                      boards_homework_puzzle_model,
                      BOARDS,
                      HOMEWORK_PUZZLE_MODEL,
                      BoardsAttemptModel)

/* The puzzles of some homework, one after another, up to a lesson or the end. Starting one again
 * brings its next defence. */

/* `index` is that of a puzzle. The cursor of `list` follows it. */
BoardsHomeworkPuzzleModel *
boards_homework_puzzle_model_new (BoardsPageModel *list, BoardsHomework *homework, guint index);

G_END_DECLS
