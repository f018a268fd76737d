/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-hint.h"

#include <glib/gi18n.h>

#include "boards-advice.h"
#include "boards-text.h"
#include "boards-wording.h"

char *
boards_hint_describe (BoardsGame *game, const BoardsLine *line, guint step, BoardsMarks *marks)
{
  BoardsRules *rules = boards_game_get_rules (game);
  const BoardsPosition *position = boards_game_get_position (game);
  const BoardsMove *move = &line->moves[0];
  BoardsSquare origin = boards_path_first (&move->path);
  g_autofree char *subject = NULL;
  g_autofree char *reason = NULL;
  GString *message = g_string_new (NULL);

  *marks = (BoardsMarks){ .squares[BOARDS_MARK_POINTED] = boards_square_bit (origin) };
  if (step == 1)
    {
      subject = boards_describe_square (rules, position, NULL, origin);
      /* Translators: %s is a square with its piece, such as “d1, white queen”. */
      g_string_printf (message, _ ("Look at this piece: %s. Ask again for the move."), subject);
    }
  else
    {
      subject = boards_rules_format_move (rules, position, move, BOARDS_NOTATION_DISPLAY);
      /* Translators: %s is a move, such as “22-18”. */
      g_string_printf (message, _ ("Try this move: %s."), subject);
      reason = boards_advice_praise (rules, position, line);
      boards_text_append_sentence (message, reason);
      boards_marks_add_arrow (marks, &move->path, BOARDS_ARROW_MOVE);
    }

  return g_string_free (message, FALSE);
}
