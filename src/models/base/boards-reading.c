/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-reading.h"

#include <glib/gi18n.h>

#include "boards-text.h"
#include "boards-wording.h"

/* Returns how many pieces the side has. */
static guint
append_pieces (GString *text, BoardsRules *rules, const BoardsPosition *position, BoardsSide side)
{
  const BoardsGameInfo *info = boards_rules_get_info (rules);
  guint count = 0;

  for (guint piece = 1; piece <= info->n_pieces; piece++)
    {
      BoardsSquareSet squares = 0;
      g_autofree char *list = NULL;

      for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
        if (position->squares[square] == piece &&
            boards_game_info_get_piece (info, piece)->side == side)
          {
            squares |= boards_square_bit (square);
            count++;
          }

      list = boards_list_squares (rules, squares);
      if (squares != 0)
        g_string_append_printf (text, "%s%s: %s.", text->len > 0 ? " " : "",
                                boards_name_piece (rules, piece), list);
    }

  return count;
}

char *
boards_describe_position (BoardsRules *rules, const BoardsPosition *position)
{
  GString *text = g_string_new (NULL);
  const char *result =
      boards_rules_check_position (rules, position, NULL)
          ? boards_name_result (rules, boards_rules_get_outcome (rules, position, 1).result)
          : NULL;

  for (BoardsSide side = 0; side < BOARDS_N_SIDES; side++)
    append_pieces (text, rules, position, side);
  boards_text_append_sentence (
      text,
      result != NULL ? result : _ (boards_rules_get_info (rules)->turn_texts[position->turn]));
  return g_string_free (text, FALSE);
}

char *
boards_describe_side (BoardsRules *rules, const BoardsPosition *position, BoardsSide side)
{
  g_autoptr (GString) pieces = g_string_new (NULL);
  guint count = append_pieces (pieces, rules, position, side);
  g_autofree char *heading = g_strdup_printf (
      /* Translators: %s is the name of a side, such as “White” or “Queen”. It heads a list. */
      ngettext ("%s: %u piece.", "%s: %u pieces.", count), boards_name_side (rules, side), count);

  return g_strjoin (" ", heading, count > 0 ? pieces->str : NULL, NULL);
}

char *
boards_describe_line (BoardsRules *rules,
                      const BoardsPosition *position,
                      const BoardsMarks *marks,
                      BoardsSquare square,
                      int columns,
                      int rows)
{
  GString *text = g_string_new (NULL);

  while ((square = boards_square_step (square, columns, rows)) != BOARDS_NO_SQUARE)
    {
      g_autofree char *name = boards_describe_square (rules, position, marks, square);

      if (boards_square_set_has (boards_rules_get_info (rules)->playable_squares, square))
        boards_text_append_sentence (text, name);
    }

  return g_string_free (text, text->len == 0);
}

BoardsSquare
boards_find_asked_square (BoardsRules *rules, const BoardsPosition *position, const char *text)
{
  const char *asked = text + strspn (text, "? 0");
  BoardsPath path;

  if (*text != '?' && boards_rules_parse_path (rules, position, text, &path, NULL))
    return BOARDS_NO_SQUARE;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      const char *name = boards_rules_get_square_name (rules, square);

      if (name != NULL && g_ascii_strcasecmp (name, asked) == 0)
        return square;
    }

  return BOARDS_NO_SQUARE;
}

char *
boards_describe_last_moves (BoardsGame *game, guint n_plies)
{
  guint end = boards_game_get_ply (game);
  GString *text = g_string_new (end == 0 ? _ ("The start of the game.") : NULL);
  guint number = 0;

  for (guint i = end - MIN (n_plies, end); i < end; i++)
    {
      g_autoptr (BoardsPly) ply = g_list_model_get_item (G_LIST_MODEL (game), i);
      guint this_number = boards_ply_get_position_before (ply)->move_number;
      /* Translators: %u is the number of a move in the game. */
      g_autofree char *heading = g_strdup_printf (C_ ("noun", "Move %u."), this_number);
      g_autofree char *move = boards_ply_describe (ply);

      if (this_number != number)
        boards_text_append_sentence (text, heading);
      boards_text_append_sentence (text, move);
      number = this_number;
    }

  return g_string_free (text, FALSE);
}
