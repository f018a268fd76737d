/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-queen-knight-coaching.h"

#include <glib/gi18n-lib.h>

#include "boards-queen-knight-board.h"
#include "boards-queen-knight-solution.h"
#include "boards-text.h"

#define NEVER G_MAXUINT

/* How many moves the queen needs to catch the knight, this one among them if it is hers. */
static guint
count_needed (const BoardsPosition *position, const BoardsMove *move)
{
  BoardsPosition next = *position;
  BoardsSolution solution;

  boards_queen_knight_apply (&next, move);
  solution = boards_queen_knight_solve (&next);

  if (position->turn == BOARDS_QUEEN)
    return solution.verdict == BOARDS_VERDICT_LOSS ? solution.distance + 1 : NEVER;

  return solution.verdict == BOARDS_VERDICT_WIN ? solution.distance : NEVER;
}

static gboolean
is_safest (const BoardsPosition *position, guint needed)
{
  BoardsMoveList moves;

  boards_queen_knight_list_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (count_needed (position, &moves.moves[i]) > needed)
      return FALSE;

  return TRUE;
}

static BoardsSquareSet
find_safest_squares (const BoardsPosition *position)
{
  BoardsSquareSet squares = 0;
  BoardsMoveList moves;

  boards_queen_knight_list_moves (position, &moves);
  for (guint i = 0; i < moves.length; i++)
    if (is_safest (position, count_needed (position, &moves.moves[i])))
      squares |= boards_square_bit (boards_path_last (&moves.moves[i].path));

  return squares;
}

static char *
describe_solution_for_queen (const BoardsPosition *position, const BoardsMove *move)
{
  guint needed = count_needed (position, move);
  BoardsPosition next = *position;

  boards_queen_knight_apply (&next, move);

  if (move->n_captured > 0)
    return g_strdup (_ ("This move captures the knight."));

  if (needed != NEVER)
    return g_strdup_printf (
        /* Translators: this can follow a wrong move in a puzzle, and must not read as a new task.
         */
        g_dngettext (GETTEXT_PACKAGE, "This way the queen needs %u move to catch the knight.",
                     "This way the queen needs %u moves to catch the knight.", needed),
        needed);

  if (!boards_queen_knight_is_over (&next) &&
      boards_queen_knight_get_distance (&next) == BOARDS_QUEEN_KNIGHT_NEVER)
    return g_strdup (_ ("The knight can capture the queen there."));

  return g_strdup (_ ("The queen has too few moves left to catch the knight."));
}

static char *
describe_solution_for_knight (const BoardsPosition *position, const BoardsMove *move)
{
  guint needed = count_needed (position, move);

  if (move->n_captured > 0)
    return g_strdup (_ ("This move captures the queen."));

  if (needed == NEVER)
    return g_strdup (_ ("The queen has too few moves left to catch the knight."));

  if (needed == 1)
    return g_strdup (is_safest (position, needed) ? _ ("The knight has no safe square left.")
                                                  : _ ("The queen can capture the knight there."));

  if (is_safest (position, needed))
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No square is safer: the queen needs %u more move.",
                     "No square is safer: the queen needs %u more moves.", needed),
        needed);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The queen needs %u more move.",
                                       "The queen needs %u more moves.", needed),
                          needed);
}

char *
boards_queen_knight_describe_solution (BoardsRules *rules,
                                       const BoardsPosition *position,
                                       const BoardsMove *move)
{
  return position->turn == BOARDS_QUEEN ? describe_solution_for_queen (position, move)
                                        : describe_solution_for_knight (position, move);
}

static char *
describe_survival (const char *square, guint n_moves)
{
  return g_strdup_printf (
      /* Translators: %s is a square that the knight can go to, and %u the moves in which the queen
       * then catches it. This is said of a bad square, and then of a better one. */
      g_dngettext (GETTEXT_PACKAGE, "On %s the knight lasts %u move.",
                   "On %s the knight lasts %u moves.", n_moves),
      square, n_moves);
}

char *
boards_queen_knight_compare_moves (BoardsRules *rules,
                                   const BoardsPosition *position,
                                   const BoardsMove *played,
                                   const BoardsMove *better)
{
  const char *played_square =
      boards_rules_get_square_name (rules, boards_path_last (&played->path));
  const char *better_square =
      boards_rules_get_square_name (rules, boards_path_last (&better->path));
  guint played_needs = count_needed (position, played);
  guint better_needs = count_needed (position, better);
  g_autofree char *played_text = NULL;
  g_autofree char *better_text = NULL;

  if (played_needs == NEVER || better_needs == NEVER || better->n_captured > 0)
    return NULL;

  if (position->turn == BOARDS_QUEEN)
    return g_strdup_printf (
        /* Translators: Each %s is a square that the queen can go to, and each %u the moves in which
         * she then catches the knight, that one included. */
        g_dngettext (GETTEXT_PACKAGE,
                     "By way of %s the queen needs %u move. By way of %s she needs only %u.",
                     "By way of %s the queen needs %u moves. By way of %s she needs only %u.",
                     played_needs),
        played_square, played_needs, better_square, better_needs);

  played_text = describe_survival (played_square, played_needs);
  better_text = describe_survival (better_square, better_needs);
  return g_strjoin (" ", played_text, better_text, NULL);
}

char *
boards_queen_knight_describe_escapes (BoardsRules *rules,
                                      const BoardsPosition *position,
                                      BoardsSquareSet *squares)
{
  BoardsSquare queen = boards_queen_knight_find (position, BOARDS_QUEEN);
  BoardsSquare knight = boards_queen_knight_find (position, BOARDS_KNIGHT);
  g_autoptr (GString) list = g_string_new (NULL);

  *squares = boards_queen_knight_reach (BOARDS_KNIGHT, knight, BOARDS_NO_SQUARE) &
             ~boards_queen_knight_reach (BOARDS_QUEEN, queen, BOARDS_NO_SQUARE);
  if (*squares == 0)
    return g_strdup (_ ("The knight has no safe square left."));

  /* A child who has the knight takes each of these for a good move. */
  if (position->turn != BOARDS_QUEEN)
    *squares &= find_safest_squares (position);

  for (BoardsSquare square = 0; square < BOARDS_N_SQUARES; square++)
    if (boards_square_set_has (*squares, square))
      boards_text_append_item (list, ", ", boards_rules_get_square_name (rules, square));

  /* Translators: %s is one or more squares, such as “c4, f7”. */
  return g_strdup_printf (_ ("The knight can escape here: %s."), list->str);
}

char *
boards_queen_knight_describe_task (BoardsRules *rules, guint n_moves)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Catch the knight in %u move.",
                                       "Catch the knight in %u moves.", n_moves),
                          n_moves);
}
