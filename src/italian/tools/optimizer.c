/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "optimizer.h"

#include <math.h>

/* Most patterns are rare, and get too few samples by themselves. So in training, a
 * feature's weight is the sum of its own term and of terms that it shares with others: a pattern
 * with all those that agree on a part of it, and a pair of pieces with all those as far apart. */

#define N_TERMS 4
#define N_PATTERNS (ITALIAN_AROUND_KING / ITALIAN_PATTERN_SIZE)
#define PART_SIZE 729 /* A part has up to six squares */
#define MAX_ACTIVE_FEATURES 640

enum
{
  PATTERN_PARTS = ITALIAN_N_FEATURES,
  PAIR_OFFSETS = PATTERN_PARTS + N_PATTERNS * (N_TERMS - 1) * PART_SIZE,
  N_PARAMETERS = PAIR_OFFSETS + 2 * 4 * 15 * 15,
};

#define SCORE_SCALE 140.0F
#define LEARNING_RATE 3.0F
#define ADAGRAD_EPSILON 0.3F /* Limits the first steps of a rare term, against overfitting */
#define WEIGHT_DECAY 2e-6F

typedef struct
{
  float value[2];   /* Early and late */
  float squares[2]; /* The sum of its squared gradients, for AdaGrad */
} Parameter;

typedef struct
{
  guint32 length;
  guint32 indices[N_TERMS];
} Terms;

struct _Optimizer
{
  Parameter parameters[N_PARAMETERS];
  Terms terms[ITALIAN_N_FEATURES];

  /* The parameters of the current sample */
  guint n_active;
  Parameter *active[MAX_ACTIVE_FEATURES * N_TERMS];
};

/* Like tanh(), but with only operations that round the same way in every C library. */
float
score_to_result (float score)
{
  float x = score / SCORE_SCALE;

  x += x * x * x / 2;
  return x / sqrtf (1 + x * x);
}

/* Keeps the digits of `pattern`, in base 3, whose bits are set in `mask`. */
static guint
select_digits (guint pattern, guint mask)
{
  guint part = 0;

  for (; mask != 0; mask /= 2, pattern /= 3)
    if (mask % 2 != 0)
      part = part * 3 + pattern % 3;

  return part;
}

static void
add_pattern_parts (Terms *terms, guint feature)
{
  /* A block's digits are its rows 0, 2, 1 and 3, and a band's are its two rows. */
  static const guint8 block_parts[N_TERMS - 1] = { 0x3f, 0xfc, 0x3c };
  static const guint8 band_parts[N_TERMS - 1] = { 0x33, 0x66, 0xcc };
  guint table = feature / ITALIAN_PATTERN_SIZE;
  const guint8 *parts = feature < ITALIAN_BANDS ? block_parts : band_parts;

  for (guint i = 0; i < N_TERMS - 1; i++)
    terms->indices[terms->length++] = PATTERN_PARTS + (table * (N_TERMS - 1) + i) * PART_SIZE +
                                      select_digits (feature % ITALIAN_PATTERN_SIZE, parts[i]);
}

static void
add_pair_offset (Terms *terms, guint feature)
{
  guint pair = feature - ITALIAN_KING_PAIRS;
  guint kind = pair / ITALIAN_N_BITS % 4, king = pair / ITALIAN_N_BITS / 4;
  BoardsSquare from = italian_square_from_bit (king % ITALIAN_N_BITS);
  BoardsSquare to = italian_square_from_bit (pair % ITALIAN_N_BITS);
  guint rows = 7 + boards_square_row (to) - boards_square_row (from);
  guint columns = 7 + boards_square_column (to) - boards_square_column (from);

  terms->indices[terms->length++] =
      PAIR_OFFSETS + ((king / ITALIAN_N_BITS * 4 + kind) * 15 + rows) * 15 + columns;
}

Optimizer *
optimizer_new (void)
{
  Optimizer *self = g_new0 (Optimizer, 1);

  for (guint feature = 0; feature < ITALIAN_N_FEATURES; feature++)
    {
      Terms *terms = &self->terms[feature];

      *terms = (Terms){ 1, { feature } };
      if (feature < ITALIAN_AROUND_KING)
        add_pattern_parts (terms, feature);
      else if (feature >= ITALIAN_KING_PAIRS && feature < ITALIAN_MATERIAL)
        add_pair_offset (terms, feature);
    }

  return self;
}

void
optimizer_free (Optimizer *self)
{
  g_free (self);
}

static void
activate (guint feature, gpointer user_data)
{
  Optimizer *self = user_data;
  const Terms *terms = &self->terms[feature];

  for (guint i = 0; i < terms->length; i++)
    self->active[self->n_active++] = &self->parameters[terms->indices[i]];
}

/* Takes one step, and returns the error before it. */
ITALIAN_HOT static float
fit_sample (Optimizer *self, const Sample *sample, float rate)
{
  ItalianBoard board = { italian_set_unpack (sample->own), italian_set_unpack (sample->other),
                         italian_set_unpack (sample->kings), BOARDS_WHITE };
  float early = (float) italian_board_phase (&board) / ITALIAN_FULL_PHASE;
  const float shares[2] = { early, 1 - early };
  float score = (float) italian_board_material (&board);
  float error;

  self->n_active = 0;
  italian_board_visit_features (&board, activate, self);
  for (guint i = 0; i < self->n_active; i++)
    score += shares[0] * self->active[i]->value[0] + shares[1] * self->active[i]->value[1];

  error = score_to_result (score) - sample->target;
  for (guint i = 0; rate > 0 && i < self->n_active; i++)
    for (guint phase = 0; phase < 2; phase++)
      {
        Parameter *parameter = self->active[i];
        float gradient = shares[phase] * error + WEIGHT_DECAY * parameter->value[phase];

        parameter->squares[phase] += gradient * gradient;
        parameter->value[phase] -=
            rate * gradient / sqrtf (parameter->squares[phase] + ADAGRAD_EPSILON);
      }

  return error;
}

void
optimizer_run_epoch (Optimizer *self, const Sample *samples, guint n_samples, GRand *rand)
{
  Sample *shuffled = g_new0 (Sample, n_samples);

  for (guint i = 0; i < n_samples; i++)
    {
      guint place = g_rand_int_range (rand, 0, (gint32) i + 1);

      shuffled[i] = shuffled[place];
      shuffled[place] = samples[i];
    }

  for (guint i = 0; i < n_samples; i++)
    fit_sample (self, &shuffled[i], LEARNING_RATE);

  g_free (shuffled);
}

double
optimizer_get_loss (Optimizer *self, const Sample *samples, guint n_samples)
{
  double sum = 0;

  for (guint i = 0; i < n_samples; i++)
    {
      double error = fit_sample (self, &samples[i], 0);

      sum += error * error;
    }

  return sum / MAX (n_samples, 1);
}

static gint16
export_weight (const Optimizer *self, const Terms *terms, guint phase)
{
  float units = 0;

  for (guint i = 0; i < terms->length; i++)
    units += ITALIAN_WEIGHT_UNITS * self->parameters[terms->indices[i]].value[phase];

  return GINT16_TO_LE (lrintf (CLAMP (units, G_MININT16, G_MAXINT16)));
}

void
optimizer_export (const Optimizer *self, ItalianWeight *weights)
{
  for (guint i = 0; i < ITALIAN_N_FEATURES; i++)
    weights[i] = (ItalianWeight){ export_weight (self, &self->terms[i], 0),
                                  export_weight (self, &self->terms[i], 1) };
}
