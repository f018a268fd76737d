/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-scan.h"

#include <string.h>

#define DASHES "‐‑‒–—―−﹣－\u00ad"
#define CROSSES "×✕✖⨯хХ"
#define FIGURINES "♔♕♖♗♘♙♚♛♜♝♞♟"
#define FIGURINE_LETTERS "KQRBNPKQRBNP"
#define FIRST_FIGURINE 0x2654
#define MAX_NOTE_DIGITS 3

static gboolean
is_ascii (const char *p)
{
  return (guchar) *p < 0x80;
}

/* One character from either set. */
static inline const char *
match_one_of (const char *p, const char *ascii, const char *others)
{
  if (G_UNLIKELY (!is_ascii (p)))
    return g_utf8_strchr (others, -1, g_utf8_get_char (p)) != NULL ? g_utf8_next_char (p) : NULL;

  for (; *ascii != '\0'; ascii++)
    if (*p == *ascii)
      return p + 1;

  return NULL;
}

static const char *
match_text (const char *p, const char *text)
{
  for (; *text != '\0'; text++, p++)
    if (*p != *text)
      return NULL;

  return p;
}

/* Also what has no width, such as a byte-order mark where two files were joined. */
static gboolean
is_unusual_blank (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT;
}

static inline const char *
match_blank (const char *p)
{
  if (G_LIKELY (is_ascii (p)))
    return *p == ' ' || *p == '\t' || *p == '\f' || *p == '\v' ? p + 1 : NULL;

  return is_unusual_blank (g_utf8_get_char (p)) ? g_utf8_next_char (p) : NULL;
}

const char *
boards_skip_blanks (const char *p)
{
  for (const char *next; (next = match_blank (p)) != NULL;)
    p = next;

  return p;
}

const char *
boards_match_filler (const char *p)
{
  const char *end;

  if (g_ascii_isalnum (*p))
    return NULL;

  /* Mail quotes lines with ">", and tables separate their cells with "|". */
  end = match_one_of (p, " \n.,>|\x1a", "…•");
  return end != NULL ? end : match_blank (p);
}

const char *
boards_skip_filler (const char *p)
{
  for (const char *next; !g_ascii_isdigit (*p) && (next = boards_match_filler (p)) != NULL;)
    p = next;

  return p;
}

const char *
boards_match_quote (const char *p)
{
  return match_one_of (p, "\"'", "“”„‟«»‘’‚″＂");
}

/* Moves */

static inline const char *
match_dash (const char *p)
{
  const char *end = match_one_of (p, "-", DASHES);

  /* Two hyphens are how a dash is typed. */
  return end != NULL && *end == '-' ? end + 1 : end;
}

static const char *
match_cross (const char *p)
{
  return match_one_of (p, "xX:", CROSSES);
}

static gboolean
is_algebraic_square (const char *p)
{
  return g_ascii_tolower (p[0]) >= 'a' && g_ascii_tolower (p[0]) <= 'h' && p[1] >= '1' &&
         p[1] <= '8';
}

static const char *
match_square (const char *p)
{
  if (g_ascii_isdigit (p[0]))
    return p + (g_ascii_isdigit (p[1]) ? 2 : 1);

  return is_algebraic_square (p) ? p + 2 : NULL;
}

const char *
boards_match_captures (const char *p)
{
  const char *end = match_one_of (p, "xX", CROSSES);

  return end != NULL && !g_unichar_isalnum (g_utf8_get_char (end)) ? end : NULL;
}

/* Whether another move begins at `p`, rather than the last square of a capture. */
static gboolean
begins_move (const char *p)
{
  const char *end = boards_match_move_number (p);

  if (end != NULL)
    {
      end = boards_skip_blanks (end + strspn (end, "."));
      return g_ascii_isdigit (*end) || boards_match_captures (end) != NULL;
    }

  end = match_square (p);
  return end != NULL && (match_dash (end) != NULL || match_cross (end) != NULL);
}

/* The sign between two squares, with the spaces that typists put round it. After the first step a
 * spaced dash separates two moves instead, and so may a spaced cross. */
static const char *
match_step (const char *p, gboolean first, char *sign)
{
  const char *spaced = boards_skip_blanks (p);
  const char *end;
  const char *next;

  /* Most often the next move begins here. */
  if (g_ascii_isdigit (*spaced))
    return NULL;

  end = match_dash (p);
  if (end == NULL && first)
    end = match_dash (spaced);

  *sign = end != NULL && first ? '-' : 'x';
  if (end == NULL && *p == '*' && g_ascii_isdigit (p[1]))
    return p + 1;
  if (end == NULL)
    end = match_cross (spaced);
  if (end == NULL)
    return NULL;

  /* A line may be wrapped after the sign. */
  next = boards_skip_blanks (end);
  if (*next == '\n')
    next = boards_skip_blanks (next + 1);

  return !first && spaced > p && next > end && begins_move (next) ? NULL : next;
}

/* The letter or figure of a chess piece, and the sign that may follow it. */
static const char *
skip_piece (const char *p, char *text, gsize *length)
{
  const char *letter_end = g_ascii_isalpha (*p) ? p + 1 : match_one_of (p, "", FIGURINES);
  const char *sign_end;

  if (letter_end == NULL || is_algebraic_square (p))
    return p;

  text[(*length)++] = is_ascii (p) ? *p : FIGURINE_LETTERS[g_utf8_get_char (p) - FIRST_FIGURINE];

  sign_end = match_cross (letter_end);
  if (sign_end != NULL)
    text[(*length)++] = 'x';
  else
    sign_end = match_dash (letter_end);

  return sign_end != NULL ? sign_end : letter_end;
}

const char *
boards_match_move (const char *p, char text[BOARDS_MOVE_TEXT_SIZE])
{
  gboolean numeric = g_ascii_isdigit (*p);
  gsize length = 0;
  guint n_squares = 0;
  char *first_sign = NULL;

  if (!numeric)
    {
      p = skip_piece (p, text, &length);
      if (!is_algebraic_square (p))
        return NULL;
    }

  for (const char *square = p; length + 4 <= BOARDS_MOVE_TEXT_SIZE;)
    {
      char sign = '\0';

      for (p = match_square (square); square < p; square++)
        text[length++] = numeric ? *square : g_ascii_tolower (*square);
      n_squares++;

      /* "d1d2" and "2218" have no sign. */
      if (n_squares == 1 &&
          (numeric ? g_ascii_isdigit (p[0]) && g_ascii_isdigit (p[1]) && !g_ascii_isalnum (p[2]) &&
                         match_dash (p + 2) == NULL && p[2] != '.'
                   : is_algebraic_square (p)))
        sign = numeric ? '-' : '\0';
      else
        square = match_step (p, n_squares == 1, &sign);

      if (square == NULL || (numeric ? !g_ascii_isdigit (*square) : !is_algebraic_square (square)))
        break;

      if (first_sign != NULL)
        *first_sign = 'x';
      else if (sign != '\0')
        first_sign = text + length;
      if (sign != '\0')
        text[length++] = sign;
    }

  text[length] = '\0';
  if (numeric && n_squares < 2)
    return NULL;

  /* Only the letter of a note may touch it: "10-13a)". */
  if (g_ascii_isalnum (*p) && !(numeric && g_ascii_islower (*p) && p[1] == ')'))
    return NULL;

  /* Chess programs add signs for check and mate. */
  return !numeric && (*p == '+' || *p == '#') && match_dash (p + 1) == NULL && p[1] != '/' &&
                 p[1] != '='
             ? p + 1
             : p;
}

const char *
boards_match_move_number (const char *p)
{
  const char *end = p;

  while (g_ascii_isdigit (*end))
    end++;

  return end > p ? match_one_of (boards_skip_blanks (end), ".)", "…°") : NULL;
}

const char *
boards_match_note (const char *p)
{
  const char *words = p + 1;
  const char *digits;
  gsize n_digits;

  if (*p != '(')
    return NULL;
  if (g_ascii_isalpha (words[0]) && words[1] == ')')
    return words + 2;

  digits = words + strspn (words, G_CSET_a_2_z G_CSET_A_2_Z ". ");
  n_digits = strspn (digits, G_CSET_DIGITS);

  /* A letter and a digit are a square, but for the D of a diagram. */
  if (n_digits == 0 || n_digits > MAX_NOTE_DIGITS ||
      (g_ascii_isalpha (digits[-1]) && (*words != 'D' || digits != words + 1)))
    return NULL;

  p = digits + n_digits;
  return match_text (boards_skip_blanks (p + g_ascii_islower (*p)), ")");
}

/* Results and marks */

/* One side's score, in half points. */
static const char *
match_score (const char *p, guint *halves)
{
  static const char *const spellings_of_half[] = { "1/2", "½", "1⁄2", "0.5", "0,5" };

  for (guint i = 0; i < G_N_ELEMENTS (spellings_of_half); i++)
    {
      const char *end = match_text (p, spellings_of_half[i]);

      *halves = 1;
      if (end != NULL)
        return end;
    }

  *halves = 2 * g_ascii_digit_value (*p);
  return match_one_of (p, "012", "");
}

const char *
boards_match_result (const char *p, BoardsResult *result)
{
  guint white;
  guint black;
  const char *white_end;
  const char *end;

  *result = BOARDS_RESULT_NONE;
  if (*p == '*')
    return p + 1;

  /* A fast exit for moves and move numbers. */
  if (g_ascii_isdigit (p[0]) && (p[0] > '2' || g_ascii_isdigit (p[1])))
    return NULL;

  white_end = match_score (p, &white);
  if (white_end == NULL)
    return NULL;

  p = boards_skip_blanks (white_end);
  end = *p == ':' ? p + 1 : match_dash (p);
  if (end != NULL)
    end = match_score (boards_skip_blanks (end), &black);
  else if (white == 1)
    {
      end = white_end;
      black = 1;
    }

  if (end == NULL || g_ascii_isalnum (*end))
    return NULL;

  if (white == 0 && black == 0)
    *result = BOARDS_RESULT_BOTH_LOSE;
  else if (white == black && white <= 2)
    *result = BOARDS_RESULT_DRAW;
  else if (white + black >= 2 && (white == 0 || black == 0))
    *result = white > 0 ? BOARDS_RESULT_WHITE_WINS : BOARDS_RESULT_BLACK_WINS;

  return *result != BOARDS_RESULT_NONE ? end : NULL;
}

const char *
boards_match_mark (const char *p, const char **standard)
{
  static const char *const signs[][2] = {
    { "‼", "!!" },    { "⁇", "??" },  { "⁉", "!?" },    { "⁈", "?!" },   { "+/=", "$14" },
    { "+=", "$14" },  { "⩲", "$14" }, { "=/+", "$15" }, { "=+", "$15" }, { "⩱", "$15" },
    { "+/-", "$16" }, { "±", "$16" }, { "-/+", "$17" }, { "∓", "$17" },  { "+-", "$18" },
    { "-+", "$19" },  { "=", "$10" }, { "∞", "$13" },
  };
  gboolean bracketed = *p == '(';
  const char *end = p + bracketed + strspn (p + bracketed, "!?");

  *standard = NULL;
  if (end > p + bracketed)
    return bracketed ? match_text (end, ")") : end;

  if (*p == '$' && g_ascii_isdigit (p[1]))
    return p + 1 + strspn (p + 1, "0123456789");

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if ((end = match_text (p, signs[i][0])) != NULL && *end != '=')
      {
        *standard = signs[i][1];
        return end;
      }

  return NULL;
}
