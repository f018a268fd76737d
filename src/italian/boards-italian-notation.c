/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-notation.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "boards-italian-info.h"

/* How much of a long number an error repeats. */
#define MAX_QUOTED_DIGITS 12

const char *
italian_get_square_name (BoardsRules *rules, BoardsSquare square)
{
  static const char names[ITALIAN_N_SQUARES][3] = {
    "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10", "11", "12", "13", "14", "15", "16",
    "17", "18", "19", "20", "21", "22", "23", "24", "25", "26", "27", "28", "29", "30", "31", "32",
  };

  if (!boards_square_set_has (boards_italian_info.playable_squares, square))
    return NULL;

  return names[italian_number_from_square (square) - 1];
}

static void
skip_spaces (const char **text)
{
  while (g_ascii_isspace (**text))
    (*text)++;
}

/* Passes over `expected`, in either case, and the spaces after it. */
static gboolean
accept_char (const char **text, char expected)
{
  if (g_ascii_toupper (**text) != expected)
    return FALSE;

  (*text)++;
  skip_spaces (text);
  return TRUE;
}

/* `text` begins with a digit. */
static gboolean
read_number (const char **text, guint *number, BoardsError code, GError **error)
{
  const char *start = *text;

  for (*number = 0; g_ascii_isdigit (**text); (*text)++)
    *number = MIN (*number * 10 + (guint) (**text - '0'), ITALIAN_N_SQUARES + 1);

  if (*number < 1 || *number > ITALIAN_N_SQUARES)
    {
      gsize length = *text - start;
      g_autofree char *digits = g_strdup_printf ("%.*s%s", (int) MIN (length, MAX_QUOTED_DIGITS),
                                                 start, length > MAX_QUOTED_DIGITS ? "…" : "");

      /* Translators: %s is a number. */
      g_set_error (error, BOARDS_ERROR, code,
                   _ ("There is no square %s. The squares go from 1 to 32."), digits);
      return FALSE;
    }

  skip_spaces (text);
  return TRUE;
}

static gboolean
refuse_position (const char *message, GError **error)
{
  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION, message);
  return FALSE;
}

static gboolean
refuse_piece_list (GError **error)
{
  return refuse_position (_ ("List the pieces as square numbers with commas between them, and K "
                             "before a king, like W21,22,K30."),
                          error);
}

static gboolean
read_listed_number (const char **text, guint *number, GError **error)
{
  if (!g_ascii_isdigit (**text))
    return refuse_piece_list (error);

  return read_number (text, number, BOARDS_ERROR_BAD_POSITION, error);
}

/* Reads "21", "K30" or "1-12". */
static gboolean
read_pieces (const char **text, BoardsSide side, BoardsPosition *position, GError **error)
{
  BoardsPiece piece = italian_piece_new (side, accept_char (text, 'K'));
  guint first, last;

  if (!read_listed_number (text, &first, error))
    return FALSE;

  last = first;
  if (accept_char (text, '-') && !read_listed_number (text, &last, error))
    return FALSE;

  if (last < first)
    return refuse_position (_ ("A range of squares goes from low to high, like 21-32."), error);

  for (guint number = first; number <= last; number++)
    {
      BoardsPiece *square = &position->squares[italian_square_from_number (number)];

      if (*square != BOARDS_NO_PIECE)
        {
          g_set_error (error, BOARDS_ERROR, BOARDS_ERROR_BAD_POSITION,
                       /* Translators: %u is the number of a square. */
                       _ ("Square %u is listed twice."), number);
          return FALSE;
        }

      *square = piece;
    }

  return TRUE;
}

static gboolean
read_side (const char **text, BoardsSide *side)
{
  *side = g_ascii_toupper (**text) == 'W' ? BOARDS_WHITE : BOARDS_BLACK;

  return accept_char (text, 'W') || accept_char (text, 'B');
}

static gboolean
ends_piece_list (char c)
{
  return c == ':' || c == '.' || c == '\0';
}

/* Passes over a count such as ":H0" or ":F1", which lidraughts adds. */
static gboolean
skip_counter (const char **text)
{
  const char *p = *text;

  if (!accept_char (&p, ':') || !(accept_char (&p, 'H') || accept_char (&p, 'F')) ||
      !g_ascii_isdigit (*p))
    return FALSE;

  *text = p + strspn (p, G_CSET_DIGITS);
  skip_spaces (text);
  return TRUE;
}

gboolean
italian_parse_position (BoardsRules *rules,
                        const char *text,
                        BoardsPosition *position,
                        GError **error)
{
  gboolean listed[BOARDS_N_SIDES] = { FALSE, FALSE };

  *position = (BoardsPosition){ .move_number = 1 };

  /* PDN allows an unknown side to move, which is taken as White. */
  if (!(accept_char (&text, '?') || read_side (&text, &position->turn)) || *text != ':')
    return refuse_position (
        _ ("A position begins with W or B for the side to move, like W:W21,22,K30:B1,K9."), error);

  for (guint i = 0; i < BOARDS_N_SIDES && *text == ':' && !skip_counter (&text); i++)
    {
      BoardsSide side;

      if (!accept_char (&text, ':') || !read_side (&text, &side) || listed[side])
        return refuse_position (_ ("A position has one list of White’s pieces and one of Black’s, "
                                   "like W:W21,22,K30:B1,K9."),
                                error);

      listed[side] = TRUE;
      for (gboolean more = !ends_piece_list (*text); more; more = accept_char (&text, ','))
        if (!read_pieces (&text, side, position, error))
          return FALSE;

      if (!ends_piece_list (*text))
        return refuse_piece_list (error);
    }

  while (skip_counter (&text))
    continue;

  accept_char (&text, '.');
  if (*text != '\0')
    return refuse_position (_ ("There is extra text after the two lists of pieces."), error);

  return TRUE;
}

char *
italian_format_position (BoardsRules *rules, const BoardsPosition *position)
{
  GString *text = g_string_new (position->turn == BOARDS_WHITE ? "W" : "B");

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    {
      const char *separator = "";

      g_string_append (text, side == BOARDS_WHITE ? ":W" : ":B");
      for (guint number = 1; number <= ITALIAN_N_SQUARES; number++)
        {
          BoardsSquare square = italian_square_from_number (number);
          BoardsPiece piece = position->squares[square];

          if (piece == BOARDS_NO_PIECE || italian_piece_side (piece) != side)
            continue;

          g_string_append (text, separator);
          if (italian_piece_is_king (piece))
            g_string_append_c (text, 'K');
          g_string_append (text, italian_get_square_name (rules, square));
          separator = ",";
        }
    }

  return g_string_free (text, FALSE);
}

/* Spaces alone separate two squares as well, so this may pass over nothing. */
static void
skip_separator (const char **text)
{
  static const char *const typographic[] = { "×", "‐", "‑", "‒", "–", "—", "−" };

  if (accept_char (text, '-') || accept_char (text, 'X') || accept_char (text, ':'))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (typographic); i++)
    if (g_str_has_prefix (*text, typographic[i]))
      {
        *text += strlen (typographic[i]);
        skip_spaces (text);
        return;
      }
}

gboolean
italian_parse_path (BoardsRules *rules,
                    const BoardsPosition *position,
                    const char *text,
                    BoardsPath *path,
                    GError **error)
{
  skip_spaces (&text);

  while (g_ascii_isdigit (*text))
    {
      guint number;

      if (!read_number (&text, &number, BOARDS_ERROR_BAD_NOTATION, error))
        return FALSE;

      if (!boards_path_append (path, italian_square_from_number (number)))
        {
          g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                               _ ("No move has that many squares."));
          return FALSE;
        }

      if (*text == '\0' && path->length >= 2)
        return TRUE;

      skip_separator (&text);
    }

  g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_NOTATION,
                       _ ("Write a move with the numbers of its squares, like 22-18 or 22x15."));
  return FALSE;
}

char *
italian_format_move (BoardsRules *rules,
                     const BoardsPosition *position,
                     const BoardsMove *move,
                     BoardsNotation notation)
{
  char text[BOARDS_MAX_PATH * sizeof "32"];
  char *end = text;
  BoardsPath path = move->path;

  if (notation == BOARDS_NOTATION_FILE && path.length > 2)
    {
      BoardsPath ends = { 2, { boards_path_first (&path), boards_path_last (&path) } };
      BoardsMoveList fitting;

      boards_rules_find_moves (rules, position, &ends, &fitting);
      if (fitting.length == 1)
        path = ends;
    }

  for (guint i = 0; i < path.length; i++)
    {
      if (i > 0)
        *end++ = move->n_captured > 0 ? 'x' : '-';
      end = g_stpcpy (end, italian_get_square_name (rules, path.squares[i]));
    }

  return g_strndup (text, end - text);
}
