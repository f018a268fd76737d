/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-parsed-puzzle.h"

static BoardsSquare
find_square (BoardsRules *rules, const char *name)
{
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (g_strcmp0 (boards_rules_get_square_name (rules, square), name) == 0)
      return square;

  return BOARDS_NO_SQUARE;
}

gboolean
boards_parse_squares (BoardsRules *rules,
                      const char *list,
                      BoardsSquareSet *squares,
                      GError **error)
{
  g_auto (GStrv) names = g_strsplit (list != NULL ? list : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      BoardsSquare square = find_square (rules, *name);

      if (square == BOARDS_NO_SQUARE)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "No square is called %s", *name);
          return FALSE;
        }

      *squares |= boards_square_bit (square);
    }

  return TRUE;
}

BoardsSquareSet
boards_find_landings (const BoardsMove *move)
{
  BoardsSquareSet squares = 0;

  for (guint i = 1; i < move->path.length; i++)
    squares |= boards_square_bit (move->path.squares[i]);

  return squares;
}

void
boards_parsed_puzzle_apply (const BoardsParsedPuzzle *self,
                            BoardsPosition *position,
                            const BoardsMove *move)
{
  if (boards_goal_is_solo (self->goal))
    boards_rules_apply_solo (self->rules, position, move);
  else
    boards_rules_apply (self->rules, position, move);
}

static gboolean
read_solution (BoardsParsedPuzzle *self, const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  BoardsPosition position = self->start;
  BoardsLine *line = &self->solution;

  line->n_moves = g_strv_length (words);
  if (line->n_moves == 0 || line->n_moves > BOARDS_MAX_LINE ||
      (self->goal == BOARDS_GOAL_LINE && line->n_moves % 2 == 0))
    {
      g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                   "A solution cannot have %u moves", line->n_moves);
      return FALSE;
    }

  for (guint i = 0; i < line->n_moves; i++)
    {
      if (!boards_rules_parse_move (self->rules, &position, words[i], &line->moves[i], error))
        return FALSE;

      self->n_moves += position.turn == self->start.turn;
      boards_parsed_puzzle_apply (self, &position, &line->moves[i]);
    }

  return TRUE;
}

static gboolean
take_first_move (BoardsParsedPuzzle *self, GError **error)
{
  BoardsMoveList moves;

  boards_rules_list_moves (self->rules, &self->start, &moves);
  if (moves.length == 0)
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, "There is no move");
      return FALSE;
    }

  self->solution = (BoardsLine){ .moves = { moves.moves[0] }, .n_moves = 1 };
  self->n_moves = self->goal == BOARDS_GOAL_EVERY_MOVE ? moves.length : 1;
  return TRUE;
}

gboolean
boards_parsed_puzzle_init (BoardsParsedPuzzle *self,
                           BoardsRules *rules,
                           const BoardsPuzzle *puzzle,
                           GError **error)
{
  gboolean has_position;

  g_return_val_if_fail (BOARDS_IS_RULES (rules) && puzzle != NULL, FALSE);

  *self = (BoardsParsedPuzzle){ .rules = rules,
                                .goal = puzzle->goal,
                                .task = puzzle->task,
                                .danger = puzzle->danger,
                                .spare_moves = puzzle->spare_moves };

  if (boards_goal_is_solo (self->goal))
    has_position = boards_rules_parse_solo_position (rules, puzzle->position, &self->start, error);
  else
    has_position = boards_rules_parse_position (rules, puzzle->position, &self->start, error);

  return has_position && boards_parse_squares (rules, puzzle->squares, &self->squares, error) &&
         (puzzle->mistake == NULL ||
          boards_rules_parse_move (rules, &self->start, puzzle->mistake, &self->mistake, error)) &&
         (puzzle->solution != NULL ? read_solution (self, puzzle->solution, error)
                                   : take_first_move (self, error));
}
