/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-evaluation.h"

G_BEGIN_DECLS

/* Fits the evaluation's weights to examples, by stochastic gradient descent. */
typedef struct _Optimizer Optimizer;

typedef struct
{
  guint32 own, other, kings; /* Packed, with White to move */
  float target;              /* The expected result, from -1 to 1 */
} Sample;

/* The result that a score stands for, from -1 to 1. */
float score_to_result (float score);

/* Every weight begins at zero. */
Optimizer *optimizer_new (void);
void optimizer_free (Optimizer *self);

/* Goes through the samples once, in random order. */
void optimizer_run_epoch (Optimizer *self, const Sample *samples, guint n_samples, GRand *rand);

/* The mean squared error. */
double optimizer_get_loss (Optimizer *self, const Sample *samples, guint n_samples);

/* Fills in ITALIAN_N_FEATURES weights. */
void optimizer_export (const Optimizer *self, ItalianWeight *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Optimizer, optimizer_free)

G_END_DECLS
