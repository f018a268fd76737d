/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-evaluation.h"
#include "samples.h"

G_BEGIN_DECLS

/* Fits one of the evaluation's networks to samples in floating point, by gradient descent with
 * Adam. */
typedef struct _Optimizer Optimizer;

/* The weights begin small and random. */
Optimizer *optimizer_new (GRand *rand);
void optimizer_free (Optimizer *self);

/* Goes on from weights that were exported. */
void optimizer_import (Optimizer *self, const ItalianNetwork *network);
void optimizer_export (const Optimizer *self, ItalianNetwork *network);

/* Takes one step for the whole batch. Returns the mean squared error before it. */
double optimizer_fit_batch (Optimizer *self, const Sample *samples, guint n_samples, float rate);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Optimizer, optimizer_free)

G_END_DECLS
