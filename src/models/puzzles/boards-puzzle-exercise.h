/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-worksheet.h"

G_BEGIN_DECLS

/* One of a game's puzzles for a worksheet, with its task and its solution. */
BoardsExercise *boards_exercise_new_for_puzzle (BoardsRules *rules, guint index);

G_END_DECLS
