/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-diagram.h"
#include "boards-playable-board.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EXERCISE (boards_exercise_get_type ())
G_DECLARE_FINAL_TYPE (BoardsExercise, boards_exercise, BOARDS, EXERCISE, GObject)

/* One try at a diagram's exercise, on a grid. Each move stays in view for a moment, and then the
 * position comes back.
 *
 *   void "feedback" (const char *sentence, gboolean praise)
 *                        Something to show, which has been spoken already. NULL takes it away.
 *   void "solved"   ()   The last move that was asked for has been made.
 *   void "finished" ()   That move has been in view for long enough. */

BoardsExercise *boards_exercise_new (BoardsPlayableBoard *grid,
                                     BoardsRules *rules,
                                     const BoardsParsedDiagram *scene,
                                     BoardsExerciseKind kind);

gboolean boards_exercise_is_solved (BoardsExercise *self);

G_END_DECLS
