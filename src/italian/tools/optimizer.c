/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "optimizer.h"

#include <string.h>

#define N_WEIGHTS (sizeof (ItalianNetwork) / sizeof (gint16))
#define N_ROW_WEIGHTS ((gsize) ITALIAN_N_INPUTS * ITALIAN_N_SUMS)
#define MAX_INPUTS_ON (2 * ITALIAN_MAX_PIECES + 1)
#define N_LANES 32 /* Numbers that are added side by side, in the same order on every processor */

#define FIRST_SPREAD 0.1
#define FIRST_SUM 0.4F
#define GRADIENT_MEMORY 0.9F
#define SQUARE_MEMORY 0.999F
#define EPSILON 1e-4F
#define WEIGHT_DECAY 0.01F

/* A decided position still counts for this much, so that a larger lead gets a larger score. */
#define LEAST_SLOPE 0.15F

/* An ending of kings is won by finding ever higher scores, which beyond this result all stand for
 * nearly the same. So there the error of the score itself counts too, up to a limit. */
#define WON_RESULT 0.85F
#define MAX_SCORE_ERROR 30.0F
#define SCORE_ERROR_WEIGHT 0.003F

/* A number for each of the weights, in their order. */
typedef union
{
  float all[N_WEIGHTS];
  struct
  {
    float rows[ITALIAN_N_INPUTS][ITALIAN_N_SUMS];
    float hidden[ITALIAN_N_HIDDEN][ITALIAN_N_PRODUCTS];
    float biases[ITALIAN_N_HIDDEN];
    float output[ITALIAN_N_HIDDEN];
  };
} Parameters;

struct _Optimizer
{
  Parameters weights;
  Parameters gradients;
  Parameters mean_gradients;
  Parameters mean_squares;
};

/* What the layers hold for one sample. */
typedef struct
{
  guint inputs[MAX_INPUTS_ON];
  guint n_inputs;
  float sums[ITALIAN_N_SUMS];
  float products[ITALIAN_N_PRODUCTS];
  float hidden[ITALIAN_N_HIDDEN];
} Layers;

Optimizer *
optimizer_new (GRand *rand)
{
  Optimizer *self = g_aligned_alloc0 (1, sizeof *self, 64);

  for (gsize i = 0; i < N_WEIGHTS; i++)
    self->weights.all[i] = (float) g_rand_double_range (rand, -FIRST_SPREAD, FIRST_SPREAD);

  /* One of these inputs is always on, so they serve as the biases. */
  for (guint input = ITALIAN_SUMMARY_INPUTS; input < ITALIAN_N_INPUTS; input++)
    for (guint i = 0; i < ITALIAN_N_SUMS; i++)
      self->weights.rows[input][i] = FIRST_SUM;

  return self;
}

void
optimizer_free (Optimizer *self)
{
  g_aligned_free (self);
}

static float
get_unit (gsize index)
{
  return index < N_ROW_WEIGHTS ? ITALIAN_SUM_UNIT : ITALIAN_WEIGHT_UNIT;
}

void
optimizer_import (Optimizer *self, const ItalianNetwork *network)
{
  for (gsize i = 0; i < N_WEIGHTS; i++)
    self->weights.all[i] = (float) ((const gint16 *) network)[i] / get_unit (i);
}

void
optimizer_export (const Optimizer *self, ItalianNetwork *network)
{
  for (gsize i = 0; i < N_WEIGHTS; i++)
    ((gint16 *) network)[i] = (gint16) lrintf (self->weights.all[i] * get_unit (i));
}

ITALIAN_INLINE void
add_scaled (float *restrict target, const float *restrict source, float factor, guint length)
{
#pragma GCC unroll 8
  for (guint i = 0; i < length; i++)
    target[i] += factor * source[i];
}

ITALIAN_INLINE float
weigh_products (const float *products, const float *weights)
{
  float lanes[N_LANES] = { 0 };

#pragma GCC unroll 8
  for (guint first = 0; first < ITALIAN_N_PRODUCTS; first += N_LANES)
#pragma GCC unroll 4
    for (guint i = 0; i < N_LANES; i++)
      lanes[i] += products[first + i] * weights[first + i];

#pragma GCC unroll 5
  for (guint width = N_LANES / 2; width > 0; width /= 2)
    for (guint i = 0; i < width; i++)
      lanes[i] += lanes[width + i];

  return lanes[0];
}

ITALIAN_INLINE void
find_inputs (const ItalianBoard *board, Layers *layers)
{
  layers->inputs[0] = italian_summary_input (board);
  layers->n_inputs = 1;

  for (guint kind = 0; kind < ITALIAN_N_KINDS; kind++)
    for (ItalianSet rest = italian_board_get_kind (board, kind); rest != 0; rest &= rest - 1)
      layers->inputs[layers->n_inputs++] = italian_piece_input (kind, italian_set_first (rest));
}

/* Returns the output, in men. */
ITALIAN_INLINE float
run_forward (const Parameters *weights, Layers *layers)
{
  float output = 0;

  memset (layers->sums, 0, sizeof layers->sums);
  for (guint i = 0; i < layers->n_inputs; i++)
    add_scaled (layers->sums, weights->rows[layers->inputs[i]], 1, ITALIAN_N_SUMS);

  for (guint i = 0; i < ITALIAN_N_SUMS; i++)
    layers->sums[i] = MIN (MAX (layers->sums[i], 0.0F), 1.0F);
  for (guint i = 0; i < ITALIAN_N_PRODUCTS; i++)
    layers->products[i] = layers->sums[i] * layers->sums[ITALIAN_N_PRODUCTS + i];

  for (guint i = 0; i < ITALIAN_N_HIDDEN; i++)
    {
      float sum = weights->biases[i] + weigh_products (layers->products, weights->hidden[i]);

      layers->hidden[i] = MAX (sum, 0.0F);
      output += layers->hidden[i] * weights->output[i];
    }

  return output;
}

/* Adds one sample's gradients, given that of the output. */
ITALIAN_INLINE void
run_backward (Optimizer *self, const Layers *layers, float gradient)
{
  const Parameters *weights = &self->weights;
  Parameters *gradients = &self->gradients;
  float of_products[ITALIAN_N_PRODUCTS] = { 0 };
  float of_sums[ITALIAN_N_SUMS];

  add_scaled (gradients->output, layers->hidden, gradient, ITALIAN_N_HIDDEN);
  for (guint i = 0; i < ITALIAN_N_HIDDEN; i++)
    if (layers->hidden[i] > 0)
      {
        float of_hidden = gradient * weights->output[i];

        gradients->biases[i] += of_hidden;
        add_scaled (gradients->hidden[i], layers->products, of_hidden, ITALIAN_N_PRODUCTS);
        add_scaled (of_products, weights->hidden[i], of_hidden, ITALIAN_N_PRODUCTS);
      }

  for (guint i = 0; i < ITALIAN_N_PRODUCTS; i++)
    {
      of_sums[i] = of_products[i] * layers->sums[ITALIAN_N_PRODUCTS + i];
      of_sums[ITALIAN_N_PRODUCTS + i] = of_products[i] * layers->sums[i];
    }
  for (guint i = 0; i < ITALIAN_N_SUMS; i++)
    of_sums[i] = layers->sums[i] * (1 - layers->sums[i]) > 0 ? of_sums[i] : 0;

  for (guint i = 0; i < layers->n_inputs; i++)
    add_scaled (gradients->rows[layers->inputs[i]], of_sums, 1, ITALIAN_N_SUMS);
}

ITALIAN_INLINE float
weigh_score_error (const ItalianBoard *board, float score, float target)
{
  if (italian_board_phase (board) >= ITALIAN_N_KING_PHASES || fabsf (target) < WON_RESULT)
    return 0;

  return SCORE_ERROR_WEIGHT *
         CLAMP (score - result_to_score (target), -MAX_SCORE_ERROR, MAX_SCORE_ERROR);
}

ITALIAN_HOT static float
add_sample (Optimizer *self, const Sample *sample)
{
  ItalianBoard board = sample_get_board (sample);
  Layers layers;
  float score, result, error;

  find_inputs (&board, &layers);
  score = (float) italian_board_material (&board) +
          ITALIAN_MAN_SCORE * run_forward (&self->weights, &layers);
  result = score_to_result (score);
  error = result - sample->target;
  run_backward (self, &layers,
                error * (1 - result * result + LEAST_SLOPE) +
                    weigh_score_error (&board, score, sample->target));

  return error;
}

ITALIAN_HOT static void
take_step (Optimizer *self, float rate)
{
  for (gsize i = 0; i < N_WEIGHTS; i++)
    {
      /* The small term keeps the means of unused weights from becoming subnormal, which is slow. */
      float gradient = self->gradients.all[i] + 1e-15F;
      float *mean = &self->mean_gradients.all[i], *square = &self->mean_squares.all[i];
      float weight = self->weights.all[i];

      *mean += (1 - GRADIENT_MEMORY) * (gradient - *mean);
      *square += (1 - SQUARE_MEMORY) * (gradient * gradient - *square);
      weight -= rate * (*mean / (sqrtf (*square) + EPSILON) + WEIGHT_DECAY * weight);
      self->weights.all[i] = MIN (MAX (weight, -ITALIAN_MAX_WEIGHT), ITALIAN_MAX_WEIGHT);
      self->gradients.all[i] = 0;
    }
}

double
optimizer_fit_batch (Optimizer *self, const Sample *samples, guint n_samples, float rate)
{
  double squares = 0;

  for (guint i = 0; i < n_samples; i++)
    {
      double error = add_sample (self, &samples[i]);

      squares += error * error;
    }
  take_step (self, rate);

  return squares / n_samples;
}
