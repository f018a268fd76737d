/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Swiss round is the cheapest perfect matching of the players who have not met. With an odd
 * number, one more vertex stands for the bye. */

#include "boards-swiss.h"

#include "boards-matching.h"

#define MIN_SUGGESTED_ROUNDS 3

/* Each cost is greater than a whole round's sum of those below it. */
#define COST(bit) (G_GINT64_CONSTANT (1) << (bit))
#define UNPAIRED_COST COST (58)
#define REPEATED_BYE_COST COST (52)  /* For each earlier one */
#define NEWCOMER_BYE_COST COST (51)  /* For one who is yet to play */
#define BROKEN_COLOUR_COST COST (44) /* See boards_field_breaks_colours() */
#define BYE_POINT_COST COST (38)     /* For each point of whoever gets it */
#define GAP_COST COST (20)           /* Times the square of the difference in points */
#define SAME_COLOUR_COST COST (13)
/* And 1 for each place that the opponent stands from the ideal one */

G_STATIC_ASSERT (BOARDS_MAX_ENTRANTS <= 128 && BOARDS_MAX_SWISS_ROUNDS < 32);

guint
boards_swiss_suggest_rounds (guint n_entrants)
{
  /* As many as a knockout would need, so that at most one player wins every game */
  return MAX (MIN_SUGGESTED_ROUNDS, g_bit_storage (MAX (n_entrants, 1) - 1));
}

static guint
count_vertices (const BoardsField *field)
{
  return field->n_players + field->n_players % 2;
}

static gint64
get_bye_cost (const BoardsField *field, guint index)
{
  const BoardsFieldPlayer *player = &field->players[index];

  return player->n_byes * REPEATED_BYE_COST + (player->n_pairings == 0) * NEWCOMER_BYE_COST +
         player->points * BYE_POINT_COST + (field->n_players - index);
}

/* Among `n_equals` players with the same points, the upper half meets the lower half in order.
 * Between such groups, the last of one meets the first of the next. */
static gint64
get_game_cost (const BoardsField *field, guint upper, guint lower, guint n_equals)
{
  gint64 gap = field->players[upper].points - field->players[lower].points;
  gint64 ideal_distance = gap == 0 ? n_equals / 2 : 0;

  return boards_field_breaks_colours (field, upper, lower) * BROKEN_COLOUR_COST +
         gap * gap * GAP_COST +
         boards_field_wants_same_colour (field, upper, lower) * SAME_COLOUR_COST +
         ABS ((gint64) (lower - upper) - ideal_distance);
}

static gint64 *
weigh_edges (const BoardsField *field)
{
  gsize n = count_vertices (field);
  gint64 *weights = g_new0 (gint64, n * n);

  for (guint upper = 0; upper < field->n_players; upper++)
    {
      guint n_equals = 0;

      for (guint i = 0; i < field->n_players; i++)
        n_equals += field->players[i].points == field->players[upper].points;

      for (guint lower = upper + 1; lower < n; lower++)
        if (!field->met[upper][lower])
          weights[upper * n + lower] = weights[lower * n + upper] =
              UNPAIRED_COST - (lower == field->n_players
                                   ? get_bye_cost (field, upper)
                                   : get_game_cost (field, upper, lower, n_equals));
    }

  return weights;
}

/* `played`, which may be NULL, has the mates of a round that the field does not know yet. */
static gboolean
can_pair_after (const BoardsField *field, const int *played)
{
  gsize n = field->n_players;
  gint64 *weights;
  int mates[BOARDS_MAX_ENTRANTS];
  guint fewest = G_MAXUINT, n_pairs;

  /* By Dirac's theorem, there is a cycle through all players if each can meet half of them. */
  for (guint i = 0; i < n; i++)
    fewest = MIN (fewest, field->players[i].n_unmet);
  if (fewest >= (n + 1) / 2 + (played != NULL))
    return TRUE;

  weights = g_new0 (gint64, n * n);
  for (guint a = 0; a < n; a++)
    for (guint b = 0; b < n; b++)
      weights[a * n + b] = a != b && !field->met[a][b] && (played == NULL || played[a] != (int) b);

  n_pairs = boards_matching_find (n, weights, mates);
  g_free (weights);

  return n_pairs == n / 2;
}

gboolean
boards_swiss_can_pair (const BoardsField *field)
{
  return can_pair_after (field, NULL);
}

/* Tries the best matching without each game of `mates` in turn, from the last board up, and takes
 * the first that leaves another round possible and gives the bye to nobody who had more. */
static void
avoid_dead_end (const BoardsField *field, gint64 *weights, int *mates)
{
  gsize n = count_vertices (field), bye = field->n_players;
  int others[BOARDS_MAX_ENTRANTS];

  for (gsize a = field->n_players; a-- > 0;)
    {
      gsize b = mates[a];
      gint64 weight = weights[a * n + b];
      gboolean found;

      if (b > a)
        continue;

      weights[a * n + b] = weights[b * n + a] = 0;
      found =
          boards_matching_find (n, weights, others) == n / 2 &&
          (bye == n || field->players[others[bye]].n_byes <= field->players[mates[bye]].n_byes) &&
          can_pair_after (field, others);
      weights[a * n + b] = weights[b * n + a] = weight;

      if (found)
        {
          for (gsize i = 0; i < n; i++)
            mates[i] = others[i];
          return;
        }
    }
}

void
boards_swiss_pair (const BoardsField *field, gboolean is_last, BoardsTournamentRound *round)
{
  gint64 *weights = weigh_edges (field);
  int mates[BOARDS_MAX_ENTRANTS];
  guint n_pairs = boards_matching_find (count_vertices (field), weights, mates);

  g_assert (2 * n_pairs == count_vertices (field));

  if (!is_last && !can_pair_after (field, mates))
    avoid_dead_end (field, weights, mates);

  boards_field_fill_round (field, mates, round);
  g_free (weights);
}
