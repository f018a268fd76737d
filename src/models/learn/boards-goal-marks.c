/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-goal-marks.h"

static BoardsSquareSet
find_reach (BoardsRules *rules, BoardsPosition position, BoardsSide side)
{
  BoardsSquareSet squares = 0;
  BoardsMoveList moves;

  position.turn = side;
  boards_rules_list_moves (rules, &position, &moves);
  for (guint i = 0; i < moves.length; i++)
    squares |= boards_find_landings (&moves.moves[i]);

  return squares;
}

void
boards_marks_add_goal (BoardsMarks *self, BoardsAttempt *attempt)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (attempt);
  const BoardsPosition *position = boards_game_get_position (boards_attempt_get_game (attempt));
  const BoardsGameInfo *info = boards_rules_get_info (puzzle->rules);
  BoardsSide other = boards_side_other (puzzle->start.turn);
  BoardsSquareSet visited = boards_attempt_get_visited (attempt);

  if (puzzle->goal == BOARDS_GOAL_EVERY_MOVE)
    self->squares[BOARDS_MARK_DONE] |= visited;
  if (boards_attempt_is_solved (attempt))
    return;

  if (puzzle->danger && position->turn != other)
    self->squares[BOARDS_MARK_DANGER] |= boards_rules_get_danger (puzzle->rules, position);

  switch (puzzle->goal)
    {
    case BOARDS_GOAL_COLLECT:
      self->squares[BOARDS_MARK_STAR] |= puzzle->squares & ~visited;
      break;
    case BOARDS_GOAL_PROMOTE:
      self->squares[BOARDS_MARK_CROWN] |= puzzle->squares;
      break;
    case BOARDS_GOAL_SURVIVE:
      self->squares[BOARDS_MARK_PROTECT] |=
          boards_game_info_find_pieces (info, position, puzzle->start.turn);
      break;
    case BOARDS_GOAL_TRAP:
      self->squares[BOARDS_MARK_EXIT] |=
          puzzle->squares != 0 ? puzzle->squares : find_reach (puzzle->rules, puzzle->start, other);
      G_GNUC_FALLTHROUGH;
    case BOARDS_GOAL_CLEAR:
    case BOARDS_GOAL_GAIN:
    case BOARDS_GOAL_WIN:
      self->squares[BOARDS_MARK_QUARRY] |= boards_game_info_find_pieces (info, position, other);
      break;
    default:
      break;
    }
}

const char *
boards_art_name_goal (BoardsGoal goal)
{
  switch (goal)
    {
    case BOARDS_GOAL_COLLECT:
      return "stars/star";
    case BOARDS_GOAL_PROMOTE:
      return "goals/crown";
    case BOARDS_GOAL_SURVIVE:
      return "goals/shield";
    case BOARDS_GOAL_LEGAL_MOVE:
    case BOARDS_GOAL_EVERY_MOVE:
      return "goals/search";
    default:
      return "goals/bullseye";
    }
}
