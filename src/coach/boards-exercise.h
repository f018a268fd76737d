/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-parsed-diagram.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_EXERCISE (boards_exercise_get_type ())
G_DECLARE_FINAL_TYPE (BoardsExercise, boards_exercise, BOARDS, EXERCISE, GObject)

/* A diagram of the help, and the player's progress in its exercise if it has one. Its properties
 * are read-only, and their texts are in the language of the moment:
 *
 *   "active"    Started, and not stopped since
 *   "playing"   Active, with moves still to be found
 *   "caption"   The task while it is active, else the diagram's description
 *   "feedback"  A sentence on what the player did last, or NULL
 *   "praise"    Whether that was a move that the task asks for
 *
 * `diagram` has to outlive it. */
BoardsExercise *boards_exercise_new (BoardsRules *rules, const BoardsDiagram *diagram);

const BoardsParsedDiagram *boards_exercise_get_diagram (BoardsExercise *self);

gboolean boards_exercise_is_active (BoardsExercise *self);
gboolean boards_exercise_is_playing (BoardsExercise *self);

/* The squares on which the moves found so far end. */
BoardsSquareSet boards_exercise_get_found (BoardsExercise *self);

/* Begins with no move found. */
void boards_exercise_start (BoardsExercise *self);

/* The feedback stays only if the exercise was solved. */
void boards_exercise_stop (BoardsExercise *self);

/* Takes a legal move from the diagram's position, while it is being played. */
void boards_exercise_try (BoardsExercise *self, const BoardsMove *move);

/* Replaces the feedback with a sentence, such as why a move was refused, or with none. */
void boards_exercise_set_message (BoardsExercise *self, const char *sentence);

/* Drops that sentence, which cannot follow a change of language, but keeps any other feedback. */
void boards_exercise_drop_message (BoardsExercise *self);

G_END_DECLS
