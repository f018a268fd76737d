/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-hub.h"

#include <string.h>

/* By BoardsPiece. */
static const char letters[] = "ewWbB";

char *
italian_hub_format_board (const ItalianBoard *board)
{
  char *text = g_malloc0 (1 + ITALIAN_N_SQUARES + 1);
  BoardsPosition position;

  italian_board_to_position (board, &position);
  text[0] = board->turn == BOARDS_WHITE ? 'W' : 'B';
  for (guint number = 1; number <= ITALIAN_N_SQUARES; number++)
    text[number] = letters[position.squares[italian_square_from_number (number)]];

  return text;
}

gboolean
italian_hub_parse_position (const char *text, BoardsPosition *position)
{
  if ((text[0] != 'W' && text[0] != 'B') || strspn (text + 1, letters) != ITALIAN_N_SQUARES ||
      text[1 + ITALIAN_N_SQUARES] != '\0')
    return FALSE;

  *position =
      (BoardsPosition){ .turn = text[0] == 'W' ? BOARDS_WHITE : BOARDS_BLACK, .move_number = 1 };
  for (guint number = 1; number <= ITALIAN_N_SQUARES; number++)
    position->squares[italian_square_from_number (number)] =
        strchr (letters, text[number]) - letters;

  return TRUE;
}

char *
italian_hub_format_move (const BoardsMove *move)
{
  GString *text = g_string_new (NULL);
  BoardsSquareSet captured = 0;

  g_string_printf (text, "%u%c%u", italian_number_from_square (boards_path_first (&move->path)),
                   move->n_captured > 0 ? 'x' : '-',
                   italian_number_from_square (boards_path_last (&move->path)));

  for (guint i = 0; i < move->n_captured; i++)
    captured |= boards_square_bit (move->captured[i]);
  for (; captured != 0; captured &= captured - 1)
    g_string_append_printf (text, "x%u", italian_number_from_square (italian_set_first (captured)));

  return g_string_free (text, FALSE);
}

gboolean
italian_hub_parse_move (const ItalianBoard *board, const char *text, ItalianMove *move)
{
  g_auto (GStrv) words = g_strsplit_set (text, "-x", -1);
  guint64 ends[2] = { 0, 0 };
  ItalianSet captured = 0;
  ItalianMoves legal;

  for (guint i = 0; words[i] != NULL; i++)
    {
      guint64 number;

      if (!g_ascii_string_to_unsigned (words[i], 10, 1, ITALIAN_N_SQUARES, &number, NULL))
        return FALSE;

      if (i < G_N_ELEMENTS (ends))
        ends[i] = number;
      else
        captured |= italian_set_unpack (1U << (number - 1));
    }

  *move = ITALIAN_NO_MOVE;
  italian_board_list_moves (board, &legal);
  for (guint i = 0; i < legal.length; i++)
    {
      ItalianMove candidate = legal.moves[i];

      if (italian_number_from_bit (italian_move_from (candidate)) != ends[0] ||
          italian_number_from_bit (italian_move_to (candidate)) != ends[1] ||
          (captured != 0 && italian_move_captured (candidate) != captured))
        continue;

      /* The two ways round a ring have one name and one effect, so they are not ambiguous. */
      if (*move != ITALIAN_NO_MOVE &&
          italian_move_captured (*move) != italian_move_captured (candidate))
        return FALSE;

      *move = candidate;
    }

  return *move != ITALIAN_NO_MOVE;
}
