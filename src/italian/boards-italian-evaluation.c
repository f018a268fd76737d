/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-evaluation.h"

#include "boards-engine.h"
#include "boards-italian-data.h"

/* The loops here have fixed lengths and plain bodies, so that the compiler makes them vector
 * instructions. The sanitizers' checks would prevent that, and make every search many times slower.
 * Tests show instead that the inputs stay in range and that no sum can overflow. */
#define VECTORIZED __attribute__ ((no_sanitize ("address", "undefined")))

const ItalianWeights *
italian_get_weights (void)
{
  static _Alignas(64) ItalianWeights weights;
  static gsize loaded;

  if (g_once_init_enter (&loaded))
    {
      gsize size;
      const gint16 *numbers = italian_get_data ("weights.bin", &size);

      /* After a change to the network, train again. Until then a file of zeros will do. */
      g_assert_cmpuint (size, ==, sizeof weights);

      for (gsize i = 0; i < size / sizeof *numbers; i++)
        ((gint16 *) &weights)[i] = GINT16_FROM_LE (numbers[i]);
      g_once_init_leave (&loaded, TRUE);
    }

  return &weights;
}

void
italian_evaluator_init (ItalianEvaluator *self, const ItalianWeights *weights)
{
  *self = (ItalianEvaluator){ .weights = weights };
}

VECTORIZED ITALIAN_INLINE void
add_row (gint16 *restrict sums, const gint16 *restrict row, int sign)
{
#pragma GCC unroll 16
  for (guint i = 0; i < ITALIAN_N_SUMS; i++)
    sums[i] = (gint16) (sums[i] + sign * row[i]);
}

/* Makes `sums` those of the pieces of `board`, from those of `old`. */
VECTORIZED ITALIAN_INLINE void
update_sums (const ItalianNetwork *network,
             const ItalianBoard *old,
             const ItalianBoard *board,
             gint16 *sums)
{
#pragma GCC unroll 4
  for (guint kind = 0; kind < ITALIAN_N_KINDS; kind++)
    {
      ItalianSet before = italian_board_get_kind (old, kind);
      ItalianSet after = italian_board_get_kind (board, kind);

      for (ItalianSet gone = before & ~after; gone != 0; gone &= gone - 1)
        add_row (sums, network->rows[italian_piece_input (kind, italian_set_first (gone))], -1);
      for (ItalianSet come = after & ~before; come != 0; come &= come - 1)
        add_row (sums, network->rows[italian_piece_input (kind, italian_set_first (come))], 1);
    }
}

VECTORIZED ITALIAN_INLINE guint16
clamp_sum (gint16 sum)
{
  gint16 positive = MAX (sum, 0);

  return MIN (positive, ITALIAN_SUM_UNIT);
}

VECTORIZED ITALIAN_INLINE int
run_layers (const ItalianNetwork *network, const gint16 *sums, const gint16 *summary)
{
  gint16 products[ITALIAN_N_PRODUCTS];
  gint64 output = 0;

  for (guint i = 0, j = ITALIAN_N_PRODUCTS; i < ITALIAN_N_PRODUCTS; i++, j++)
    {
      guint16 product =
          clamp_sum ((gint16) (sums[i] + summary[i])) * clamp_sum ((gint16) (sums[j] + summary[j]));

      products[i] = (gint16) (product >> ITALIAN_PRODUCT_SHIFT);
    }

  for (guint unit = 0; unit < ITALIAN_N_HIDDEN; unit++)
    {
      int hidden = network->biases[unit] * ITALIAN_PRODUCT_UNIT;

#pragma GCC unroll 8
      for (guint i = 0; i < ITALIAN_N_PRODUCTS; i++)
        hidden += products[i] * network->hidden[unit][i];
      output += (gint64) MAX (hidden, 0) * network->output[unit];
    }

  return (int) (output * ITALIAN_MAN_SCORE /
                ((gint64) ITALIAN_PRODUCT_UNIT * ITALIAN_WEIGHT_UNIT * ITALIAN_WEIGHT_UNIT));
}

VECTORIZED ITALIAN_HOT static int
run_network (ItalianEvaluator *self, const ItalianBoard *board)
{
  ItalianBoard white = italian_board_as_white (board);
  guint phase = italian_board_phase (board);
  const ItalianNetwork *network = &self->weights->networks[phase];
  gint16 *sums = self->sums[phase][board->turn];

  update_sums (network, &self->boards[phase][board->turn], &white, sums);
  self->boards[phase][board->turn] = white;

  return run_layers (network, sums, network->rows[italian_summary_input (&white)]);
}

int
italian_evaluator_compute (ItalianEvaluator *self, const ItalianBoard *board)
{
  int score = italian_board_material (board) + run_network (self, board);

  return CLAMP (score, -BOARDS_SCORE_WIN / 2, BOARDS_SCORE_WIN / 2);
}
