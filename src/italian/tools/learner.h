/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-evaluation.h"

G_BEGIN_DECLS

/* Fits the evaluation's weights to examples, by stochastic gradient descent. */
typedef struct _Learner Learner;

typedef struct
{
  guint32 own, other, kings; /* Packed, with White to move */
  float target;              /* The expected result, from -1 to 1 */
} Sample;

/* The result that a score stands for, from -1 to 1. */
float expect_result (float score);

/* Every weight begins at zero. */
Learner *learner_new (void);
void learner_free (Learner *self);

/* Goes through the samples once, in random order. */
void learner_study (Learner *self, const Sample *samples, guint n_samples, GRand *rand);

/* The mean squared error. */
double learner_measure (Learner *self, const Sample *samples, guint n_samples);

/* Fills in ITALIAN_N_FEATURES weights. */
void learner_export (const Learner *self, ItalianWeight *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Learner, learner_free)

G_END_DECLS
