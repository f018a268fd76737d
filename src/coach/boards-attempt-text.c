/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-attempt-text.h"

#include <glib/gi18n-lib.h>

#include "boards-text.h"

static const char *
get_usual_task (BoardsGoal goal)
{
  switch (goal)
    {
    case BOARDS_GOAL_BETTER_MOVE:
      return _ ("Find a better move than the one you played.");
    case BOARDS_GOAL_COLLECT:
      return _ ("Collect every star.");
    case BOARDS_GOAL_CLEAR:
      return _ ("Capture every marked piece.");
    default:
      return _ ("Find the winning moves.");
    }
}

static gboolean
ends_in_win (const BoardsParsedPuzzle *puzzle)
{
  BoardsPosition position = puzzle->start;

  for (guint i = 0; i < puzzle->solution.n_moves; i++)
    boards_parsed_puzzle_apply (puzzle, &position, &puzzle->solution.moves[i]);

  return boards_rules_get_outcome (puzzle->rules, &position, 1).result ==
         boards_result_win_for (puzzle->start.turn);
}

char *
boards_attempt_describe_task (BoardsAttempt *self)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (self);
  char *task = NULL;

  if (puzzle->task != NULL)
    return g_strdup (_ (puzzle->task));

  if (puzzle->goal == BOARDS_GOAL_RECORDED && !ends_in_win (puzzle))
    return g_strdup (puzzle->n_moves == 1 ? _ ("Find the best move.") : _ ("Find the best moves."));

  /* A game words this task for the side that begins it. */
  if (puzzle->goal == BOARDS_GOAL_LINE || puzzle->goal == BOARDS_GOAL_WIN ||
      (puzzle->goal == BOARDS_GOAL_RECORDED && puzzle->start.turn == BOARDS_WHITE))
    task = boards_rules_describe_task (puzzle->rules, puzzle->n_moves);

  return task != NULL ? task : g_strdup (get_usual_task (puzzle->goal));
}

char *
boards_attempt_describe_count (BoardsAttempt *self, double *fraction)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (self);
  guint made = boards_attempt_count_moves (self);

  *fraction = MIN ((double) made / puzzle->n_moves, 1);

  if (made > puzzle->n_moves)
    /* Translators: %u is how many moves the player has made in a puzzle or a lesson. */
    return g_strdup_printf (_ ("Moves: %u"), made);

  /* Translators: The first %u is how many moves the player has made in a puzzle or a lesson. The
   * second is how many it takes. */
  return g_strdup_printf (_ ("Moves: %u of %u"), made, puzzle->n_moves);
}

static char *
describe_refutation (BoardsAttempt *self)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (self);
  const BoardsLine *line = boards_attempt_get_refutation (self);
  gboolean captured = line->n_moves % 2 == 0 && line->moves[line->n_moves - 1].n_captured > 0;
  const char *reason = _ ("That move is allowed, but there is a better one. Try again.");

  if (captured && line->n_moves > 2)
    reason = _ ("After that move you cannot get away. Try again.");
  else if (captured && (puzzle->goal != BOARDS_GOAL_GAIN || line->moves[0].n_captured == 0))
    /* Translators: %s is a square, such as “d3” or “18”. */
    return g_strdup_printf (
        _ ("Your piece can be captured on %s. Try again."),
        boards_rules_get_square_name (puzzle->rules, line->moves[1].captured[0]));
  else if (puzzle->goal == BOARDS_GOAL_COLLECT)
    reason = _ ("From there you cannot reach every star. Try again.");

  return g_strdup (reason);
}

/* A move that keeps a win may still be a slow one, so this tells how far there is to go. */
static char *
describe_kept_result (BoardsAttempt *self)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (self);
  g_autofree char *distance = NULL;
  GString *text;

  if (puzzle->goal == BOARDS_GOAL_DRAW_ENDGAME)
    return g_strdup (_ ("You can still draw."));

  distance = boards_rules_describe_distance (
      puzzle->rules, boards_game_get_final_position (boards_attempt_get_game (self)),
      boards_attempt_get_remaining (self)->solution.distance);
  text = g_string_new (_ ("You can still win."));
  boards_text_append_sentence (text, distance);
  return g_string_free (text, FALSE);
}

static char *
describe_good_move (BoardsAttempt *self)
{
  const BoardsParsedPuzzle *puzzle = boards_attempt_get_puzzle (self);
  guint n_left = puzzle->n_moves - boards_attempt_count_moves (self);

  if (boards_attempt_is_solved (self))
    return g_strdup (_ ("Well done!"));

  if (boards_goal_is_endgame (puzzle->goal))
    return describe_kept_result (self);

  if (puzzle->goal == BOARDS_GOAL_EVERY_MOVE)
    return g_strdup_printf (
        /* Translators: %u is how many moves the player has still to find in an exercise. */
        g_dngettext (GETTEXT_PACKAGE, "Good! %u more move to find.", "Good! %u more moves to find.",
                     n_left),
        n_left);

  /* Where a detour is allowed, one that is accepted need not be good. */
  return boards_goal_is_solo (puzzle->goal) ? NULL : g_strdup (_ ("Good move! Keep going."));
}

char *
boards_attempt_describe_last_try (BoardsAttempt *self)
{
  switch (boards_attempt_get_last_try (self))
    {
    case BOARDS_TRY_EXAMPLE:
      return g_strdup (boards_attempt_is_showing (self) ? _ ("Watch first.") : _ ("Now you try!"));
    case BOARDS_TRY_GOOD:
      return describe_good_move (self);
    case BOARDS_TRY_REPEATED:
      return g_strdup (_ ("You found that one already. Look for another."));
    case BOARDS_TRY_WRONG:
      return describe_refutation (self);
    default:
      return NULL;
    }
}

char *
boards_attempt_describe_lost_stars (BoardsAttempt *self)
{
  guint fewest = boards_attempt_get_puzzle (self)->n_moves;

  if (boards_attempt_get_stars (self) == BOARDS_PUZZLE_STARS)
    return NULL;

  if (boards_attempt_get_hints (self) > 0)
    return g_strdup (_ ("For three stars, come back later and solve it with no hint."));

  if (boards_attempt_count_moves (self) > fewest)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "For three stars, do it in %u move.",
                                         "For three stars, do it in %u moves.", fewest),
                            fewest);

  return g_strdup (_ ("For three stars, solve it with no hint and no wrong move."));
}
