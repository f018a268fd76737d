/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-evaluation.h"

#include "boards-italian-data.h"

const ItalianWeight *
italian_get_weights (void)
{
  gsize size;
  const ItalianWeight *weights = italian_get_data ("weights.bin", &size);

  /* After a change to the features, train again. Until then a file of zeros will do. */
  g_assert_cmpuint (size, ==, ITALIAN_N_FEATURES * sizeof *weights);

  return weights;
}
