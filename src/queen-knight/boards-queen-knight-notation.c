/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-notation.h"

#include <glib/gi18n-lib.h>

#include "boards-queen-knight-board.h"
#include "boards-text.h"

#define SQUARE_NAME_LENGTH 2
#define RANK(n) "a" #n, "b" #n, "c" #n, "d" #n, "e" #n, "f" #n, "g" #n, "h" #n

enum
{
  FIELD_PIECES,
  FIELD_TURN,
  FIELD_CASTLING,
  FIELD_EN_PASSANT,
  FIELD_QUIET_PLIES,
  FIELD_MOVE_NUMBER,
  N_FIELDS
};

static const char *const square_names[BOARDS_N_SQUARES] = {
  RANK (8), RANK (7), RANK (6), RANK (5), RANK (4), RANK (3), RANK (2), RANK (1),
};

static const char fen_letters[BOARDS_N_SIDES] = { 'Q', 'n' };
static const char *const standard_letters[BOARDS_N_SIDES] = { "Q", "N" };

static const char *
get_local_letter (BoardsSide side)
{
  /* Translators: The letter of the queen in chess notation, as in “Qd2”. */
  const char *queen = C_ ("piece letter", "Q");
  /* Translators: The letter of the knight in chess notation, as in “Nf7”. */
  const char *knight = C_ ("piece letter", "N");

  return side == BOARDS_QUEEN ? queen : knight;
}

const char *
boards_queen_knight_get_square_name (BoardsRules *rules, BoardsSquare square)
{
  return square_names[square];
}

static gboolean
refuse_position (const char *sentence, GError **error)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, sentence);
  return FALSE;
}

static gboolean
refuse_piece (const char *letter, GError **error)
{
  g_autofree char *character = g_utf8_substring (letter, 0, 1);
  g_autofree char *printable = boards_text_make_printable (character);

  if (g_ascii_tolower (*letter) == 'k')
    g_set_error (
        error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
        /* Translators: %s is the letter K or k, which stands for a king of chess. */
        C_ ("chess",
            "“%s” is a king, and this game has none. Leave the kings out of the position."),
        printable);
  else
    g_set_error (
        error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
        /* Translators: %s is one character of a position. Keep the letters Q and n. */
        _ ("“%s” is not a piece of this game. Write Q for the queen and n for the knight."),
        printable);
  return FALSE;
}

static gboolean
parse_row (const char *text, guint row, BoardsPosition *position, GError **error)
{
  gsize column = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      const char *letter = memchr (fen_letters, *p, sizeof fen_letters);

      if (letter == NULL && (*p < '1' || *p > '9'))
        return refuse_piece (p, error);

      if (letter != NULL && column < BOARDS_SIZE)
        position->squares[boards_square_at (column, row)] =
            boards_queen_knight_piece (letter - fen_letters);
      column += letter != NULL ? 1 : g_ascii_digit_value (*p);
    }

  if (column == BOARDS_SIZE)
    return TRUE;

  g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
               /* Translators: %u is the number of a row of the board, 1 to 8. */
               _ ("Row %u must have 8 squares."), BOARDS_SIZE - row);
  return FALSE;
}

static gboolean
parse_pieces (const char *text, BoardsPosition *position, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", BOARDS_SIZE + 1);

  if (g_strv_length (rows) != BOARDS_SIZE)
    return refuse_position (_ ("The position must have 8 rows, with “/” between them."), error);

  for (guint row = 0; row < BOARDS_SIZE; row++)
    if (!parse_row (rows[row], row, position, error))
      return FALSE;

  return TRUE;
}

static gboolean
parse_count (const char *text, guint *count)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &value, NULL))
    return FALSE;

  *count = value;
  return TRUE;
}

gboolean
boards_queen_knight_parse_position (BoardsRules *rules,
                                    const char *text,
                                    BoardsPosition *position,
                                    GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t\r\n", -1);
  /* All that follows the side to move may be left out. */
  const char *fields[N_FIELDS] = { "", "", "-", "-", "0", "1" };
  guint n_words = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0' && n_words++ < N_FIELDS)
      fields[n_words - 1] = *word;

  *position = (BoardsPosition){ 0 };
  if (!parse_pieces (fields[FIELD_PIECES], position, error))
    return FALSE;

  if (g_ascii_strcasecmp (fields[FIELD_TURN], "b") == 0)
    position->turn = BOARDS_KNIGHT;
  else if (g_ascii_strcasecmp (fields[FIELD_TURN], "w") != 0)
    /* Translators: Keep the letters w and b. */
    return refuse_position (
        _ ("After the rows, write whose turn it is: w for the queen or b for the knight."), error);

  if (n_words > N_FIELDS || !g_str_equal (fields[FIELD_CASTLING], "-") ||
      !g_str_equal (fields[FIELD_EN_PASSANT], "-") ||
      !parse_count (fields[FIELD_QUIET_PLIES], &position->quiet_plies) ||
      !parse_count (fields[FIELD_MOVE_NUMBER], &position->move_number))
    return refuse_position (
        _ ("The position must end with two dashes and two numbers, as in “- - 0 1”."), error);

  return TRUE;
}

char *
boards_queen_knight_format_position (BoardsRules *rules, const BoardsPosition *position)
{
  GString *text = g_string_new (NULL);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    {
      BoardsPiece piece = position->squares[square];
      gboolean starts_row = boards_square_column (square) == 0;

      if (starts_row && square > 0)
        g_string_append_c (text, '/');

      if (piece != BOARDS_NO_PIECE)
        g_string_append_c (text, fen_letters[piece - 1]);
      else if (!starts_row && position->squares[square - 1] == BOARDS_NO_PIECE)
        text->str[text->len - 1]++;
      else
        g_string_append_c (text, '1');
    }

  g_string_append_printf (text, " %c - - %u %u", position->turn == BOARDS_QUEEN ? 'w' : 'b',
                          position->quiet_plies, position->move_number);
  return g_string_free (text, FALSE);
}

/* Folds the case, and drops what only decorates a move: spaces, dashes, capture signs and marks. */
static GString *
simplify_move (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  GString *simple = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (!g_unichar_isspace (c) && g_unichar_type (c) != G_UNICODE_DASH_PUNCTUATION &&
          g_utf8_strchr ("x×:+#!?", -1, c) == NULL)
        g_string_append_unichar (simple, c);
    }

  return simple;
}

/* Removes the name of a square from the end of `text`, if there is one. */
static BoardsSquare
take_last_square (GString *text)
{
  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (g_str_has_suffix (text->str, square_names[square]))
      {
        g_string_truncate (text, text->len - SQUARE_NAME_LENGTH);
        return square;
      }

  return BOARDS_NO_SQUARE;
}

/* The standard letters are tried first, so that a file reads the same in every language. */
static gboolean
parse_letter (const char *folded, BoardsSide *side)
{
  const char *const letters[] = {
    standard_letters[BOARDS_QUEEN],
    standard_letters[BOARDS_KNIGHT],
    get_local_letter (BOARDS_QUEEN),
    get_local_letter (BOARDS_KNIGHT),
  };

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++)
    {
      g_autofree char *letter = g_utf8_casefold (letters[i], -1);

      if (g_str_equal (folded, letter))
        {
          *side = i % BOARDS_N_SIDES;
          return TRUE;
        }
    }

  return FALSE;
}

/* A move is read from its end, because a piece letter may also be that of a file: Italian writes
 * the queen as D, so “dd2” and “d2” are both moves. */
gboolean
boards_queen_knight_parse_path (BoardsRules *rules,
                                const BoardsPosition *position,
                                const char *text,
                                BoardsPath *path,
                                GError **error)
{
  g_autoptr (GString) rest = simplify_move (text);
  BoardsSquare to = take_last_square (rest);
  BoardsSquare from = take_last_square (rest);
  BoardsSide side = position->turn;
  gboolean has_letter = rest->len > 0;

  if (to == BOARDS_NO_SQUARE || (has_letter && !parse_letter (rest->str, &side)))
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                           _ ("That is not a move. Write the square to go to, such as “d2”."));
      return FALSE;
    }

  if (from == BOARDS_NO_SQUARE)
    from = boards_queen_knight_find (position, side);

  if (from == BOARDS_NO_SQUARE || (has_letter && from != boards_queen_knight_find (position, side)))
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_ILLEGAL_MOVE,
                           boards_queen_knight_is_over (position)
                               ? _ ("The round is over.")
                               : _ ("That piece is not on that square."));
      return FALSE;
    }

  *path = (BoardsPath){ 2, { from, to } };
  return TRUE;
}

char *
boards_queen_knight_format_move (BoardsRules *rules,
                                 const BoardsPosition *position,
                                 const BoardsMove *move,
                                 BoardsNotation notation)
{
  const char *to = square_names[boards_path_last (&move->path)];

  if (notation == BOARDS_NOTATION_FULL)
    return g_strconcat (square_names[boards_path_first (&move->path)], to, NULL);

  return g_strconcat (notation == BOARDS_NOTATION_FILE ? standard_letters[position->turn]
                                                       : get_local_letter (position->turn),
                      move->n_captured > 0 ? "x" : "", to, NULL);
}
