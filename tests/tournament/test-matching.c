/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-matching.h"

#define MAX_VERTICES 14

/* The greatest weight, by trying every partner for the first vertex of each subset. */
static gint64
find_best_weight (guint n, const gint64 *weights)
{
  g_autofree gint64 *best = g_new0 (gint64, (gsize) 1 << n);

  for (guint set = 1; set < 1u << n; set++)
    {
      guint first = g_bit_nth_lsf (set, -1), rest = set & (set - 1);

      best[set] = best[rest];
      for (guint other = first + 1; other < n; other++)
        if (rest & (1u << other))
          best[set] = MAX (best[set], weights[first * n + other] + best[rest & ~(1u << other)]);
    }

  return best[(1u << n) - 1];
}

static void
check_random_graph (GRand *rand, guint n)
{
  gint64 weights[MAX_VERTICES * MAX_VERTICES] = { 0 }, total = 0;
  gint64 base = g_rand_boolean (rand) ? 0 : BOARDS_MAX_EDGE_WEIGHT / 2;
  int spread = 1 << g_rand_int_range (rand, 0, 10);
  double density = g_rand_double_range (rand, 0.15, 1.1);
  int mates[MAX_VERTICES];
  guint n_pairs;

  for (guint a = 0; a < n; a++)
    for (guint b = 0; b < a; b++)
      if (g_rand_double (rand) < density)
        weights[a * n + b] = weights[b * n + a] = base + g_rand_int_range (rand, 1, spread + 1);

  n_pairs = boards_matching_find (n, weights, mates);

  for (guint a = 0; a < n; a++)
    if (mates[a] != BOARDS_UNMATCHED)
      {
        g_assert_cmpint (mates[mates[a]], ==, a);
        g_assert_cmpint (weights[a * n + mates[a]], >, 0);
        total += mates[a] > (int) a ? weights[a * n + mates[a]] : 0;
        n_pairs -= mates[a] > (int) a;
      }

  g_assert_cmpuint (n_pairs, ==, 0);
  g_assert_cmpint (total, ==, find_best_weight (n, weights));
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint n = 0; n <= MAX_VERTICES; n++)
    for (guint i = 0; i < (n <= 10 ? 800 : 100) * (g_test_thorough () ? 50 : 1); i++)
      check_random_graph (rand, n);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/matching/against-brute-force", test_against_brute_force);
  return g_test_run ();
}
