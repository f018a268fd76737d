/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-hint.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-wording.h"

static char *
point_at_piece (BoardsRules *rules,
                const BoardsPosition *position,
                BoardsSquare square,
                BoardsSquareSet *pointed)
{
  g_autofree char *subject = boards_describe_square (rules, position, NULL, square);

  *pointed = boards_square_bit (square);
  /* Translators: %s is a square with its piece, such as “d1, white queen”. */
  return g_strdup_printf (_ ("Look at this piece: %s. Ask again for the move."), subject);
}

static char *
point_at_targets (BoardsRules *rules, const BoardsMoveList *moves, BoardsSquareSet *pointed)
{
  g_autofree char *list = NULL;

  *pointed = 0;
  for (guint i = 0; i < moves->length; i++)
    *pointed |= boards_square_bit (boards_path_last (&moves->moves[i].path));

  list = boards_list_squares (rules, *pointed);
  /* Translators: %s is one or more squares, such as “18, 19”. */
  return g_strdup_printf (_ ("Your piece can go here: %s."), list);
}

static char *
describe_first_step (BoardsRules *rules,
                     const BoardsPosition *position,
                     const BoardsMove *move,
                     BoardsSquareSet *pointed)
{
  BoardsSquare origin = boards_path_first (&move->path);
  g_autofree char *text = NULL;
  BoardsMoveList moves;

  boards_rules_list_moves (rules, position, &moves);
  if (boards_move_list_get_origins (&moves) != boards_square_bit (origin))
    return point_at_piece (rules, position, origin, pointed);
  if (move->n_captured > 0)
    return point_at_piece (rules, position, move->captured[0], pointed);

  text = boards_rules_describe_escapes (rules, position, pointed);
  if (text == NULL)
    text = point_at_targets (rules, &moves, pointed);

  return g_strjoin (" ", text, _ ("Ask again for the move."), NULL);
}

char *
boards_hint_name_move (BoardsGame *game, const BoardsMove *move, BoardsMarks *marks)
{
  g_autofree char *text = boards_rules_format_move (
      boards_game_get_rules (game), boards_game_get_position (game), move, BOARDS_NOTATION_DISPLAY);

  *marks = (BoardsMarks){ .squares[BOARDS_MARK_POINTED] =
                              boards_square_bit (boards_path_first (&move->path)) };
  boards_marks_add_arrow (marks, &move->path, BOARDS_ARROW_MOVE);

  /* Translators: %s is a move, such as “22-18”. */
  return g_strdup_printf (_ ("Try this move: %s."), text);
}

char *
boards_hint_describe (BoardsGame *game, const BoardsLine *line, guint step, BoardsMarks *marks)
{
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  g_autofree char *move = NULL;
  g_autofree char *reason = NULL;

  *marks = (BoardsMarks){ 0 };
  if (step == 1)
    return describe_first_step (rules, position, &line->moves[0],
                                &marks->squares[BOARDS_MARK_POINTED]);

  move = boards_hint_name_move (game, &line->moves[0], marks);
  reason = boards_advice_praise (rules, position, line);
  return g_strjoin (" ", move, reason, NULL);
}
