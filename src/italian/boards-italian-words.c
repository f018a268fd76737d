/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-words.h"

#include <glib/gi18n-lib.h>

#include "boards-italian-board.h"
#include "boards-italian-search.h"
#include "boards-text.h"

#define COUNTER_SHOWN_FROM 60

/* The coach reads from a score how soon a win comes. */
G_STATIC_ASSERT (ITALIAN_SCORE_GAME_WON == BOARDS_SCORE_GAME_OVER);
G_STATIC_ASSERT (ITALIAN_SCORE_TABLE_WON == BOARDS_SCORE_TABLE_WIN);

static char *
describe_piece_move (BoardsPiece piece, guint from, guint to)
{
  switch (piece)
    {
    case ITALIAN_WHITE_MAN:
      /* Translators: each %u is the number of a square. */
      return g_strdup_printf (_ ("White man from %u to %u."), from, to);
    case ITALIAN_WHITE_KING:
      /* Translators: each %u is the number of a square. */
      return g_strdup_printf (_ ("White king from %u to %u."), from, to);
    case ITALIAN_BLACK_MAN:
      /* Translators: each %u is the number of a square. */
      return g_strdup_printf (_ ("Black man from %u to %u."), from, to);
    default:
      /* Translators: each %u is the number of a square. */
      return g_strdup_printf (_ ("Black king from %u to %u."), from, to);
    }
}

static void
append_captures (GString *text,
                 const BoardsPosition *position,
                 const BoardsMove *move,
                 gboolean kings)
{
  g_autoptr (GString) squares = g_string_new (NULL);
  guint count = 0;

  for (guint i = 0; i < move->n_captured; i++)
    if (italian_piece_is_king (position->squares[move->captured[i]]) == kings)
      g_string_append_printf (squares, "%s%u", count++ > 0 ? ", " : "",
                              italian_number_from_square (move->captured[i]));

  if (count == 0)
    return;

  g_string_append_c (text, ' ');
  if (kings)
    g_string_append_printf (text,
                            /* Translators: this follows “White man from 22 to 8.” and tells what
                               that piece did. %s is one square or several, such as “18, 11”. */
                            g_dngettext (GETTEXT_PACKAGE, "It captures the king on %s.",
                                         "It captures the kings on %s.", count),
                            squares->str);
  else
    g_string_append_printf (text,
                            /* Translators: this follows “White man from 22 to 8.” and tells what
                               that piece did. %s is one square or several, such as “18, 11”. */
                            g_dngettext (GETTEXT_PACKAGE, "It captures the man on %s.",
                                         "It captures the men on %s.", count),
                            squares->str);
}

char *
italian_describe_move (BoardsRules *rules, const BoardsPosition *position, const BoardsMove *move)
{
  BoardsSquare from = boards_path_first (&move->path), to = boards_path_last (&move->path);
  BoardsPiece piece = position->squares[from];
  g_autofree char *movement = describe_piece_move (piece, italian_number_from_square (from),
                                                   italian_number_from_square (to));
  GString *text = g_string_new (movement);

  append_captures (text, position, move, FALSE);
  append_captures (text, position, move, TRUE);
  if (italian_piece_is_crowned_on (piece, to))
    /* Translators: this follows “White man from 6 to 2.” and tells what that piece did. */
    boards_text_append_sentence (text, _ ("It becomes a king."));

  return g_string_free (text, FALSE);
}

char *
italian_describe_gain (BoardsRules *rules, guint won, guint lost)
{
  if (lost == 0)
    return g_strdup_printf (
        /* Translators: a man is a draughts piece that is not a king. */
        g_dngettext (GETTEXT_PACKAGE, "This move wins %u man.", "This move wins %u men.", won),
        won);

  if (won == 2)
    return g_strdup (_ ("This move wins two men for one."));

  return g_strdup_printf (
      /* Translators: the draughts men that a move captures, then the men that it gives up. */
      g_dngettext (GETTEXT_PACKAGE, "This move wins %u man for %u.",
                   "This move wins %u men for %u.", won),
      won, lost);
}

char *
italian_describe_win (BoardsRules *rules, BoardsSide winner, guint n_moves)
{
  if (winner == BOARDS_WHITE)
    return g_strdup_printf (
        /* Translators: a forecast, in a game that goes on. */
        g_dngettext (GETTEXT_PACKAGE, "White wins in %u move.", "White wins in %u moves.", n_moves),
        n_moves);

  return g_strdup_printf (
      /* Translators: a forecast, in a game that goes on. */
      g_dngettext (GETTEXT_PACKAGE, "Black wins in %u move.", "Black wins in %u moves.", n_moves),
      n_moves);
}

/* The distance is to a capture or a man's move, so it is worth telling only among kings. */
char *
italian_describe_distance (BoardsRules *rules, const BoardsPosition *position, guint distance)
{
  guint n_moves = (distance + 1) / 2;

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (position->squares[square] != BOARDS_NO_PIECE &&
        !italian_piece_is_king (position->squares[square]))
      return NULL;

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A capture comes within %u move.",
                                       "A capture comes within %u moves.", n_moves),
                          n_moves);
}

char *
italian_describe_ending (BoardsRules *rules, const BoardsPosition *position, BoardsOutcome outcome)
{
  gboolean white_won = outcome.result == BOARDS_RESULT_WHITE_WINS;

  switch (outcome.ending)
    {
    case BOARDS_ENDING_NO_PIECES:
      return g_strdup (white_won ? _ ("Black has no pieces left.")
                                 : _ ("White has no pieces left."));
    case BOARDS_ENDING_BLOCKED:
      return g_strdup (white_won ? _ ("Black is blocked and cannot move.")
                                 : _ ("White is blocked and cannot move."));
    case BOARDS_ENDING_MOVE_LIMIT:
      return g_strdup (_ ("For 80 moves in a row, no man moved and nothing was captured."));
    case BOARDS_ENDING_REPETITION:
      return g_strdup (_ ("The same position came up three times."));
    default:
      return NULL;
    }
}

char *
italian_describe_counter (BoardsRules *rules, const BoardsPosition *position, double *fraction)
{
  guint plies = MIN (position->quiet_plies, ITALIAN_DRAW_PLIES);

  *fraction = (double) plies / ITALIAN_DRAW_PLIES;
  if (plies < COUNTER_SHOWN_FROM)
    return NULL;

  /* Translators: the first %u is the moves made with no capture and no move of a man. The second is
   * 80, at which the game is drawn. */
  return g_strdup_printf (_ ("Moves towards a draw: %u of %u"), plies, ITALIAN_DRAW_PLIES);
}
