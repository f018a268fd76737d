/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The first player's results. The statistics are over pairs of games, as the two games of a pair
 * share their opening. */
typedef struct
{
  guint games[3]; /* By half points: a loss, a draw, a win */
  guint pairs[5];
} MatchScore;

typedef enum
{
  MATCH_UNDECIDED,
  MATCH_GAIN,
  MATCH_NO_GAIN,
} MatchVerdict;

void match_score_add_pair (MatchScore *self, guint as_white, guint as_black);

guint match_score_count_games (const MatchScore *self);

double match_score_get_percent (const MatchScore *self);

/* Half the width of a 95% interval. */
double match_score_get_margin (const MatchScore *self);

/* A sequential probability ratio test of a score of 51.5% against one of 50%. It is wrong one time
 * in ten. */
MatchVerdict match_score_test (const MatchScore *self);

G_END_DECLS
