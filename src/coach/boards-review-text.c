/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-review-text.h"

#include <glib/gi18n-lib.h>

#include "boards-advice.h"
#include "boards-exchange.h"
#include "boards-text.h"

static guint
get_move_number (const BoardsReview *self, guint ply)
{
  return boards_review_get_position (self, ply)->move_number;
}

static char *
format_played_move (const BoardsReview *self, const BoardsMistake *mistake)
{
  return boards_rules_format_move (self->rules, boards_review_get_position (self, mistake->ply),
                                   &mistake->played.moves[0], self->notation);
}

char *
boards_review_summarize (const BoardsReview *self)
{
  guint count = self->mistakes->len;

  if (count == 0)
    return g_strdup (_ ("No mistakes found. Well played!"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u mistake", "%u mistakes", count), count);
}

char *
boards_review_describe_loss (const BoardsReview *self)
{
  const BoardsMistake *mistake = boards_review_get_losing_move (self);
  g_autofree char *move = NULL;

  if (self->loss.kind == BOARDS_LOSS_FROM_THE_START)
    return g_strdup (_ ("The game was lost from its first position."));
  if (self->loss.kind == BOARDS_LOSS_OFF_THE_BOARD)
    return g_strdup (_ ("The last position does not look lost."));
  if (mistake == NULL)
    return NULL;

  move = format_played_move (self, mistake);
  if (self->loss.kind == BOARDS_LOSS_BY_MISTAKE)
    /* Translators: %u is the number of a move in the game. %s is that move, such as “22-18”. */
    return g_strdup_printf (_ ("The game was lost on move %u, with %s."),
                            get_move_number (self, mistake->ply), move);

  if (self->loss.first_ply == self->loss.last_ply)
    return g_strdup_printf (
        /* Translators: %u is the number of a move in the game. %s is that move, such as “22-18”. */
        _ ("The game slipped away little by little, most of all on move %u, with %s."),
        get_move_number (self, mistake->ply), move);

  return g_strdup_printf (
      /* Translators: each %u is the number of a move in the game. %s is a move, such as “22-18”. */
      _ ("The game slipped away from move %u to move %u, most of all on move %u, with %s."),
      get_move_number (self, self->loss.first_ply), get_move_number (self, self->loss.last_ply),
      get_move_number (self, mistake->ply), move);
}

char *
boards_review_describe_verdict (const BoardsReview *self)
{
  g_autofree char *summary = boards_review_summarize (self);
  g_autofree char *loss = boards_review_describe_loss (self);
  GString *text = g_string_new (NULL);

  boards_text_append_sentence (text, summary);
  boards_text_append_sentence (text, loss);
  return g_string_free (text, FALSE);
}

/* Whether the other side has still to make its half of the move that led to `ply`. */
static gboolean
is_within_move (const BoardsReview *self, guint ply)
{
  return ply > 0 && ply + 1 < self->balances->len &&
         boards_review_get_position (self, ply)->move_number ==
             boards_review_get_position (self, ply - 1)->move_number;
}

char *
boards_review_describe_course (const BoardsReview *self)
{
  GString *text = g_string_new (NULL);
  g_autofree char *last = NULL;

  for (guint ply = 0; ply < self->balances->len; ply++)
    {
      g_autofree char *state =
          boards_advice_describe_balance (self->rules, g_array_index (self->balances, double, ply));

      if (is_within_move (self, ply) || g_strcmp0 (state, last) == 0)
        continue;

      if (ply == 0)
        /* Translators: %s is a sentence, such as “White is ahead.” */
        g_string_append_printf (text, _ ("At the start: %s"), state);
      else
        {
          g_string_append_c (text, ' ');
          /* Translators: %u is the number of a move. %s is a sentence, such as “White is ahead.” */
          g_string_append_printf (text, _ ("From move %u: %s"),
                                  boards_review_get_position (self, ply - 1)->move_number, state);
        }

      g_free (last);
      last = g_steal_pointer (&state);
    }

  return g_string_free (text, FALSE);
}

char *
boards_review_name_mistake (const BoardsReview *self, const BoardsMistake *mistake)
{
  g_autofree char *move = format_played_move (self, mistake);

  if (mistake->severity == BOARDS_SEVERITY_GRAVE)
    /* Translators: %s is a move, such as “22-18”. */
    return g_strdup_printf (_ ("%s was a big mistake"), move);
  if (mistake->severity == BOARDS_SEVERITY_SLIGHT &&
      mistake != boards_review_get_losing_move (self))
    /* Translators: %s is a move, such as “22-18”. */
    return g_strdup_printf (_ ("%s was a small mistake"), move);
  /* Translators: %s is a move, such as “22-18”. */
  return g_strdup_printf (_ ("%s was a mistake"), move);
}

/* What a mistake costs when it loses nothing by force, or NULL. */
static char *
describe_slow_cost (const BoardsReview *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self, mistake->ply);
  BoardsOutlook played = boards_line_get_outlook (&mistake->played, self->rules, position);
  BoardsOutlook better = boards_line_get_outlook (&mistake->better, self->rules, position);
  guint n_lost = (guint) MAX (MIN (better.gain, 0) - played.gain, 0);
  guint n_missed = (guint) MAX (better.gain - MAX (played.gain, 0), 0);

  if (boards_line_get_verdict (&mistake->played) != BOARDS_VERDICT_UNKNOWN ||
      boards_line_get_verdict (&mistake->better) != BOARDS_VERDICT_UNKNOWN || played.is_open ||
      better.is_open)
    return NULL;

  if (n_lost > 0)
    return g_strdup_printf (
        /* Translators: the first %u counts pieces. The second is the number of a move. */
        g_dngettext (GETTEXT_PACKAGE, "This move costs %u piece by move %u.",
                     "This move costs %u pieces by move %u.", n_lost),
        n_lost, played.gain_move);
  if (n_missed > 0)
    return g_strdup_printf (
        /* Translators: the first %u counts pieces. The second is the number of a move. */
        g_dngettext (GETTEXT_PACKAGE, "This move misses a way to win %u piece by move %u.",
                     "This move misses a way to win %u pieces by move %u.", n_missed),
        n_missed, better.gain_move);
  if (played.crowning_move > 0 && better.crowning_move == 0)
    /* Translators: %u is the number of a move in a game of draughts. */
    return g_strdup_printf (_ ("This move lets the other side crown a king on move %u."),
                            played.crowning_move);

  return g_strdup (played.gain >= 0 ? _ ("This move costs no piece, but the position gets worse.")
                                    : _ ("Both lines give up pieces, but this one ends worse."));
}

char *
boards_review_explain_mistake (const BoardsReview *self, const BoardsMistake *mistake)
{
  const BoardsPosition *position = boards_review_get_position (self, mistake->ply);
  char *moves = boards_advice_compare (self->rules, position, &mistake->played, &mistake->better,
                                       self->notation);
  g_autofree char *cost = NULL;
  g_autofree char *scores = NULL;
  BoardsExchange exchange;
  GString *text;

  /* Pieces that are lost or missed by force say all. */
  if (boards_exchange_find_gain (&exchange, self->rules, position, &mistake->played,
                                 boards_side_other (position->turn)) ||
      boards_exchange_find_gain (&exchange, self->rules, position, &mistake->better,
                                 position->turn))
    return moves;

  cost = describe_slow_cost (self, mistake);
  scores = boards_advice_compare_scores (position, &mistake->played, &mistake->better);
  text = g_string_new (cost);
  boards_text_append_sentence (text, moves);
  boards_text_append_sentence (text, scores);
  g_free (moves);
  return g_string_free (text, FALSE);
}
