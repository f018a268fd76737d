/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-runs.h"

static void
assert_round_trip (ItalianRunKind kind, const guint8 *values, guint n_values)
{
  g_autoptr (ItalianRunWriter) writer = italian_run_writer_new (kind);
  guint block_size = italian_runs_get_block_size (kind);
  const GByteArray *bytes;
  const GArray *ends;

  italian_run_writer_append (writer, values, n_values / 3);
  italian_run_writer_append (writer, values + n_values / 3, n_values - n_values / 3);
  bytes = italian_run_writer_finish (writer, &ends);
  g_assert_cmpuint (ends->len, ==, (n_values + block_size - 1) / block_size);

  for (guint i = 0; i < n_values; i++)
    if (values[i] != ITALIAN_ANY_VALUE)
      {
        guint start = i < block_size ? 0 : g_array_index (ends, guint32, i / block_size - 1);
        guint end = g_array_index (ends, guint32, i / block_size);

        g_assert_cmpuint (
            italian_runs_read (kind, bytes->data + start, end - start, i % block_size), ==,
            values[i]);
      }
}

/* Runs and gaps of every scale, up to several blocks. */
static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint8 values[13000];

  for (ItalianRunKind kind = 0; kind < ITALIAN_N_RUN_KINDS; kind++)
    for (int scale = 1; scale < 10000; scale *= 2)
      {
        int max_value = kind == ITALIAN_RUNS_VERDICTS ? 3 : 80;
        guint8 value = ITALIAN_ANY_VALUE;

        for (guint i = 0; i < sizeof values; i++)
          {
            if (g_rand_int_range (rand, 0, scale) == 0)
              value = g_rand_boolean (rand) ? ITALIAN_ANY_VALUE
                                            : g_rand_int_range (rand, 1, max_value + 1);
            values[i] = value;
          }

        assert_round_trip (kind, values, sizeof values);
      }
}

static void
test_gaps_are_free (void)
{
  g_autoptr (ItalianRunWriter) writer = italian_run_writer_new (ITALIAN_RUNS_VERDICTS);
  guint8 values[2048] = { [3] = 2, [500] = 2, [1023] = 2 };
  const GArray *ends;

  italian_run_writer_append (writer, values, sizeof values);
  g_assert_cmpuint (italian_run_writer_finish (writer, &ends)->len, ==, 1);
  g_assert_cmpuint (italian_runs_read (ITALIAN_RUNS_VERDICTS, NULL, 0, 0), ==, ITALIAN_ANY_VALUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/italian/runs/round-trip", test_round_trip);
  g_test_add_func ("/italian/runs/gaps-are-free", test_gaps_are_free);

  return g_test_run ();
}
