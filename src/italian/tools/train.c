/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "optimizer.h"

/* Fits the evaluation's networks to the samples that self-play has written. */

#define BATCH_SIZE 2048
#define WARM_UP_BATCHES 500
#define HELD_OUT_SHARE 0.01

typedef struct
{
  int seed;
  int n_epochs;
  int phase; /* The only one to fit, or -1 */
  double rate;
  gboolean resume;
} Settings;

static gboolean
read_samples (char **paths, guint phase, GArray *samples, GError **error)
{
  for (; *paths != NULL; paths++)
    {
      g_autofree char *contents = NULL;
      gsize size;

      if (!g_file_get_contents (*paths, &contents, &size, error))
        return FALSE;

      for (gsize i = 0; i < size / sizeof (Sample); i++)
        {
          const Sample *sample = &((const Sample *) contents)[i];
          ItalianBoard board = sample_get_board (sample);

          if (italian_board_phase (&board) == phase)
            g_array_append_vals (samples, sample, 1);
        }
    }

  return TRUE;
}

static void
shuffle (Sample *samples, guint n_samples, GRand *rand)
{
  for (guint i = 1; i < n_samples; i++)
    {
      guint place = (guint64) g_rand_int (rand) * (i + 1) >> 32;
      Sample sample = samples[i];

      samples[i] = samples[place];
      samples[place] = sample;
    }
}

/* The mean squared error of the evaluation that the search would use. */
static double
measure_error (const ItalianWeights *weights, const Sample *samples, guint n_samples)
{
  ItalianEvaluator evaluator;
  double squares = 0;

  italian_evaluator_init (&evaluator, weights);
  for (guint i = 0; i < n_samples; i++)
    {
      ItalianBoard board = sample_get_board (&samples[i]);
      double error = score_to_result ((float) italian_evaluator_score (&evaluator, &board)) -
                     samples[i].target;

      squares += error * error;
    }

  return squares / n_samples;
}

/* The rate rises at first, and then falls in a straight line to zero. */
static void
train (const Settings *settings, guint phase, GArray *all, ItalianWeights *weights)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (settings->seed);
  g_autoptr (Optimizer) optimizer = optimizer_new (rand);
  Sample *samples = &g_array_index (all, Sample, 0);
  guint n_batches = (guint) (all->len * (1 - HELD_OUT_SHARE)) / BATCH_SIZE;
  guint n_fitted = n_batches * BATCH_SIZE;
  double step = 0, n_steps = (double) settings->n_epochs * n_batches, error = 0;

  if (settings->resume)
    optimizer_import (optimizer, &italian_get_weights ()->networks[phase]);

  for (int epoch = 0; epoch < settings->n_epochs; epoch++)
    {
      error = 0;
      shuffle (samples, n_fitted, rand);
      for (gsize batch = 0; batch < n_batches; batch++, step++)
        {
          double rate = settings->rate * MIN (step / WARM_UP_BATCHES, 1) * (1 - step / n_steps);

          error += optimizer_fit_batch (optimizer, &samples[batch * BATCH_SIZE], BATCH_SIZE,
                                        (float) rate);
        }
    }

  optimizer_export (optimizer, &weights->networks[phase]);
  g_printerr ("phase %u: error %.5f on %u samples, and %.5f on those held out\n", phase,
              error / n_batches, n_fitted,
              measure_error (weights, &samples[n_fitted], all->len - n_fitted));
}

static gboolean
save (ItalianWeights *weights, const char *path, GError **error)
{
  gint16 *numbers = (gint16 *) weights;

  for (gsize i = 0; i < sizeof *weights / sizeof *numbers; i++)
    numbers[i] = GINT16_TO_LE (numbers[i]);

  return g_file_set_contents (path, (const char *) weights, sizeof *weights, error);
}

static gboolean
run (const Settings *settings, const char *output, char **inputs, GError **error)
{
  static ItalianWeights weights;

  if (settings->phase >= ITALIAN_N_PHASES)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "The last phase is %d.",
                   ITALIAN_N_PHASES - 1);
      return FALSE;
    }

  weights = *italian_get_weights ();
  for (guint phase = 0; phase < ITALIAN_N_PHASES; phase++)
    {
      g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (Sample));

      if (settings->phase >= 0 && (int) phase != settings->phase)
        continue;
      if (!read_samples (inputs, phase, samples, error))
        return FALSE;

      if (samples->len < 2 * BATCH_SIZE || settings->n_epochs < 1)
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                       "Training takes at least one epoch, and %d samples of each phase.",
                       2 * BATCH_SIZE);
          return FALSE;
        }

      train (settings, phase, samples, &weights);
    }

  return save (&weights, output, error);
}

int
main (int argc, char **argv)
{
  Settings settings = { .seed = 1, .n_epochs = 4, .phase = -1, .rate = 0.002 };
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &settings.seed, "Decides every random choice", "N" },
    { "epochs", 0, 0, G_OPTION_ARG_INT, &settings.n_epochs, "Passes over the samples", "N" },
    { "phase", 0, 0, G_OPTION_ARG_INT, &settings.phase, "Fit only this network, from 0 up", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &settings.rate, "The highest learning rate", "RATE" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &settings.resume, "Begin with the built-in weights" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("OUTPUT SAMPLES...");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, "Fits the evaluation to samples from self-play.");
  g_option_context_add_main_entries (context, options, NULL);

  if (g_option_context_parse (context, &argc, &argv, &error) && argc >= 3 &&
      run (&settings, argv[1], &argv[2], &error))
    return EXIT_SUCCESS;

  g_printerr ("%s: %s\n", argv[0],
              error != NULL ? error->message : "Name the output file and the samples.");
  return EXIT_FAILURE;
}
