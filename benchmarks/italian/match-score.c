/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "match-score.h"

#include <math.h>

#define LEVEL_PERCENT 50.0
#define GAIN_PERCENT 51.5
#define LOG_RATIO_BOUND 2.2 /* The logarithm of 0.9 / 0.1 */
#define FEWEST_GAMES 100    /* Fewer give too rough a variance */

void
match_score_add_pair (MatchScore *self, guint as_white, guint as_black)
{
  self->games[as_white]++;
  self->games[as_black]++;
  self->pairs[as_white + as_black]++;
}

guint
match_score_count_games (const MatchScore *self)
{
  return self->games[0] + self->games[1] + self->games[2];
}

double
match_score_get_percent (const MatchScore *self)
{
  return 100 * (self->games[2] + self->games[1] / 2.0) / match_score_count_games (self);
}

static double
get_variance_of_mean (const MatchScore *self)
{
  double n_pairs = match_score_count_games (self) / 2.0;
  double squares = 0;

  for (guint points = 0; points < G_N_ELEMENTS (self->pairs); points++)
    squares += self->pairs[points] * pow (25.0 * points - match_score_get_percent (self), 2);

  return squares / MAX (n_pairs - 1, 1) / n_pairs;
}

double
match_score_get_margin (const MatchScore *self)
{
  return 1.96 * sqrt (get_variance_of_mean (self));
}

MatchVerdict
match_score_test (const MatchScore *self)
{
  double log_ratio;

  if (match_score_count_games (self) < FEWEST_GAMES)
    return MATCH_UNDECIDED;

  log_ratio = (GAIN_PERCENT - LEVEL_PERCENT) *
              (match_score_get_percent (self) - (LEVEL_PERCENT + GAIN_PERCENT) / 2) /
              get_variance_of_mean (self);
  if (fabs (log_ratio) < LOG_RATIO_BOUND)
    return MATCH_UNDECIDED;

  return log_ratio > 0 ? MATCH_GAIN : MATCH_NO_GAIN;
}
