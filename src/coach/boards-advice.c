/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-advice.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "boards-appraisal.h"
#include "boards-exchange.h"
#include "boards-text.h"

/* Frees the sentence, which may be NULL. */
static void
take_sentence (GString *text, char *sentence)
{
  boards_text_append_sentence (text, sentence);
  g_free (sentence);
}

static char *
finish_text (GString *text)
{
  return g_string_free (text, text->len == 0);
}

static char *
describe_gain (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  BoardsExchange exchange;
  char *text = NULL;
  guint gain;

  if (!boards_exchange_find_gain (&exchange, rules, position, line, position->turn))
    return NULL;

  if (exchange.major_won == 0)
    text = boards_rules_describe_gain (rules, exchange.won, exchange.lost);
  if (text != NULL)
    return text;

  gain = exchange.won - exchange.lost;
  return g_strdup_printf (
      /* Translators: %u is how many more pieces the move captures than it gives up. */
      g_dngettext (GETTEXT_PACKAGE, "This move wins %u piece.", "This move wins %u pieces.", gain),
      gain);
}

static char *
describe_loss (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  BoardsSide opponent = boards_side_other (position->turn);
  BoardsExchange exchange;
  guint loss;

  if (!boards_exchange_find_gain (&exchange, rules, position, line, opponent))
    return NULL;

  loss = exchange.won - exchange.lost;
  return g_strdup_printf (
      /* Translators: %u is how many more pieces the move gives up than it captures. */
      g_dngettext (GETTEXT_PACKAGE, "This move loses %u piece.", "This move loses %u pieces.",
                   loss),
      loss);
}

char *
boards_advice_praise (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  const char *promotion_text = boards_rules_get_info (rules)->promotion_text;
  BoardsMoveList moves;
  GString *text;

  if (boards_rules_is_solved (rules))
    return boards_rules_describe_solution (rules, position, &line->moves[0]);

  text = g_string_new (NULL);
  boards_rules_list_moves (rules, position, &moves);
  if (moves.length == 1)
    boards_text_append_sentence (text, _ ("No other move is allowed."));

  take_sentence (text, describe_gain (rules, position, line));
  if (promotion_text != NULL && boards_move_promotes (&line->moves[0], rules, position))
    boards_text_append_sentence (text, _ (promotion_text));
  if (boards_line_get_verdict (line) == BOARDS_VERDICT_WIN)
    boards_text_append_sentence (text, _ ("With best play, this move wins the game."));

  return finish_text (text);
}

/* The move at `index` in a line. */
static char *
format_move (BoardsRules *rules,
             const BoardsPosition *position,
             const BoardsLine *line,
             guint index,
             BoardsNotation notation)
{
  BoardsPosition now = *position;

  for (guint i = 0; i < index; i++)
    boards_rules_apply (rules, &now, &line->moves[i]);
  return boards_rules_format_move (rules, &now, &line->moves[index], notation);
}

static char *
warn (BoardsRules *rules,
      const BoardsPosition *position,
      const BoardsLine *line,
      BoardsNotation notation)
{
  GString *text;

  if (boards_rules_is_solved (rules))
    return boards_rules_describe_solution (rules, position, &line->moves[0]);

  text = g_string_new (NULL);
  if (boards_line_get_verdict (line) == BOARDS_VERDICT_LOSS)
    boards_text_append_sentence (text,
                                 _ ("This move loses the game if the other side plays perfectly."));
  if (line->solution.verdict != BOARDS_VERDICT_LOSS)
    take_sentence (text, describe_loss (rules, position, line));

  if (line->n_moves > 1)
    {
      g_autofree char *reply = format_move (rules, position, line, 1, notation);

      /* Translators: %s is the other side’s move, such as “13x22”. */
      take_sentence (text, g_strdup_printf (_ ("The other side then plays %s."), reply));
    }

  return finish_text (text);
}

char *
boards_advice_warn (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  return warn (rules, position, line, BOARDS_NOTATION_DISPLAY);
}

static gboolean
is_proven (const BoardsLine *line)
{
  return boards_line_get_verdict (line) != BOARDS_VERDICT_UNKNOWN;
}

/* In basic pieces, for White. */
static char *
format_number (const BoardsPosition *position, const BoardsLine *line)
{
  double tenths = round ((position->turn == BOARDS_WHITE ? line->score : -line->score) / 10.0);

  return g_strdup_printf ("%s%.1f", tenths < 0 ? "−" : "+", fabs (tenths) / 10);
}

char *
boards_advice_compare_scores (const BoardsPosition *position,
                              const BoardsLine *played,
                              const BoardsLine *better)
{
  g_autofree char *before = format_number (position, better);
  g_autofree char *after = format_number (position, played);

  if (is_proven (played) || is_proven (better) || g_str_equal (before, after))
    return NULL;

  /* Translators: each %s is the computer’s rating of the position, such as “+0.4”. */
  return g_strdup_printf (_ ("The score goes from %s to %s."), before, after);
}

char *
boards_advice_compare (BoardsRules *rules,
                       const BoardsPosition *position,
                       const BoardsLine *played,
                       const BoardsLine *better,
                       BoardsNotation notation)
{
  char *exact = boards_rules_compare_moves (rules, position, &played->moves[0], &better->moves[0]);
  g_autofree char *move = NULL;
  GString *text;

  if (exact != NULL)
    return exact;

  text = g_string_new (NULL);
  move = format_move (rules, position, better, 0, notation);
  take_sentence (text, warn (rules, position, played, notation));
  /* Translators: %s is a move, such as “22-18”. */
  take_sentence (text, g_strdup_printf (_ ("A better move is %s."), move));
  take_sentence (text, boards_advice_praise (rules, position, better));

  return finish_text (text);
}

static char *
describe_win (BoardsRules *rules,
              const BoardsPosition *position,
              const BoardsLine *line,
              BoardsSide winner)
{
  guint score = ABS (line->score);
  char *exact =
      score > BOARDS_SCORE_TABLE_WIN
          ? boards_rules_describe_win (rules, winner, (BOARDS_SCORE_GAME_OVER - score + 1) / 2)
          : NULL;
  GString *text;

  if (exact != NULL)
    return exact;

  text = g_string_new (_ (boards_rules_get_info (rules)->forecast_texts[winner]));
  if (score > BOARDS_SCORE_WIN && score < BOARDS_SCORE_TABLE_WIN)
    take_sentence (
        text, boards_rules_describe_distance (rules, position, BOARDS_SCORE_TABLE_WIN - score));
  return finish_text (text);
}

char *
boards_advice_assess (BoardsRules *rules, const BoardsPosition *position, const BoardsLine *line)
{
  BoardsVerdict verdict = boards_line_get_verdict (line);
  BoardsSide winner =
      verdict == BOARDS_VERDICT_WIN ? position->turn : boards_side_other (position->turn);

  if (boards_rules_is_solved (rules))
    return boards_rules_describe_solution (rules, position, &line->moves[0]);

  if (verdict == BOARDS_VERDICT_WIN || verdict == BOARDS_VERDICT_LOSS)
    return describe_win (rules, position, line, winner);

  if (verdict == BOARDS_VERDICT_DRAW)
    return g_strdup (_ ("With best play, the game will be a draw."));

  return boards_advice_describe_balance (rules,
                                         boards_line_get_balance (line, rules, position->turn));
}

char *
boards_advice_format_score (BoardsRules *rules,
                            const BoardsPosition *position,
                            const BoardsLine *line)
{
  g_autofree char *words = boards_advice_assess (rules, position, line);
  g_autofree char *number = format_number (position, line);

  if (is_proven (line))
    return g_steal_pointer (&words);
  return g_strdup_printf ("%s · %s", number, words);
}

char *
boards_advice_describe_balance (BoardsRules *rules, double balance)
{
  BoardsSide side = balance > 0 ? BOARDS_WHITE : BOARDS_BLACK;

  if (fabs (balance) < BOARDS_EVEN_BALANCE)
    return g_strdup (_ ("The sides are even."));
  if (fabs (balance) >= 1 && !boards_rules_is_solved (rules))
    return g_strdup (_ (boards_rules_get_info (rules)->forecast_texts[side]));

  return g_strdup (_ (boards_rules_get_info (rules)->ahead_texts[side]));
}

char *
boards_advice_list_moves (BoardsRules *rules,
                          const BoardsPosition *position,
                          const BoardsLine *line,
                          guint first,
                          guint limit)
{
  GString *text = g_string_new (NULL);

  for (guint i = first; i < MIN (line->n_moves, first + limit); i++)
    {
      g_autofree char *move = format_move (rules, position, line, i, BOARDS_NOTATION_DISPLAY);

      boards_text_append_item (text, " ", move);
    }

  return g_string_free (text, FALSE);
}
