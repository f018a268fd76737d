/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-puzzle-exercise.h"

#include "boards-attempt-text.h"
#include "boards-puzzle-model.h"

BoardsExercise *
boards_exercise_new_for_puzzle (BoardsRules *rules, guint index)
{
  BoardsPuzzle data = boards_rules_get_info (rules)->get_puzzle (index);
  g_autoptr (BoardsAttempt) attempt = boards_attempt_new (rules, &data, NULL);
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (attempt);
  g_autoptr (BoardsRecord) record = boards_record_new (rules, &puzzle->start);
  BoardsNode *node = record->root;
  BoardsExercise *exercise;

  for (guint i = 0; i < puzzle->solution.n_moves; i++)
    node = boards_node_add (node, &puzzle->solution.moves[i]);

  exercise = boards_exercise_new (rules, &puzzle->start, record->root);
  exercise->origin = boards_name_puzzle (index);
  exercise->task = boards_attempt_describe_task (attempt);
  return exercise;
}
