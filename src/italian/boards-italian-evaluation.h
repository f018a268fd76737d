/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-features.h"

G_BEGIN_DECLS

/* A score is a fixed count of material, plus the output of a small neural network:
 *
 *   sums       the rows of the inputs that are on, added up and clamped from 0 to 1
 *   products   the first half of the sums times the second half
 *   hidden     weighted sums of the products, or 0 if they are negative
 *   output     a weighted sum of those, in men
 *
 * Each phase of the game has a network of its own. A search stays within a few phases, so their
 * number costs little time, unlike a network's width. */

#define ITALIAN_MAN_SCORE 100
#define ITALIAN_CROWN_SCORE 60

#define ITALIAN_N_SUMS 256
#define ITALIAN_N_PRODUCTS (ITALIAN_N_SUMS / 2)
#define ITALIAN_N_HIDDEN 16

/* The first phases are the endings of kings, by the number of men that are left on the board. The
 * other six go by the number of pieces. */
#define ITALIAN_N_KING_PHASES 3
#define ITALIAN_N_PHASES (ITALIAN_N_KING_PHASES + 6)

/* The whole numbers that stand for 1. No weight is further from 0 than ITALIAN_MAX_WEIGHT, so that
 * nothing overflows. */
#define ITALIAN_SUM_UNIT 255
#define ITALIAN_PRODUCT_SHIFT 4
#define ITALIAN_PRODUCT_UNIT (ITALIAN_SUM_UNIT * ITALIAN_SUM_UNIT >> ITALIAN_PRODUCT_SHIFT)
#define ITALIAN_WEIGHT_UNIT 512
#define ITALIAN_MAX_WEIGHT 3

typedef struct
{
  gint16 rows[ITALIAN_N_INPUTS][ITALIAN_N_SUMS];
  gint16 hidden[ITALIAN_N_HIDDEN][ITALIAN_N_PRODUCTS];
  gint16 biases[ITALIAN_N_HIDDEN];
  gint16 output[ITALIAN_N_HIDDEN];
} ItalianNetwork;

/* The file has the same numbers, little-endian. */
typedef struct
{
  ItalianNetwork networks[ITALIAN_N_PHASES];
} ItalianWeights;

#define ITALIAN_N_RECENT_SCORES 4096

/* One thread's evaluation. It keeps the sums of the last board of each phase with each side to
 * move, since the next one differs in few pieces, and recent scores, since a search comes back to
 * many boards. */
typedef struct
{
  _Alignas(16) gint16 sums[ITALIAN_N_PHASES][BOARDS_N_SIDES][ITALIAN_N_SUMS];
  ItalianBoard boards[ITALIAN_N_PHASES][BOARDS_N_SIDES];
  const ItalianWeights *weights;
  guint64 recent[ITALIAN_N_RECENT_SCORES]; /* A board's hash, with its score as the low 16 bits */
} ItalianEvaluator;

/* The weights that are built into the program. */
const ItalianWeights *italian_get_weights (void);

void italian_evaluator_init (ItalianEvaluator *self, const ItalianWeights *weights);

/* For the side to move, which should have no capture to make. It stays short of a proven win. */
int italian_evaluator_compute (ItalianEvaluator *self, const ItalianBoard *board);

/* The same, from the recent scores if it is among them. */
ITALIAN_INLINE int
italian_evaluator_score (ItalianEvaluator *self, const ItalianBoard *board)
{
  guint64 hash = italian_board_hash (board);
  guint64 *recent = &self->recent[hash % ITALIAN_N_RECENT_SCORES];

  if ((*recent ^ hash) >> 16 != 0)
    *recent = hash >> 16 << 16 | (guint16) italian_evaluator_compute (self, board);

  return (gint16) *recent;
}

ITALIAN_INLINE guint
italian_board_phase (const ItalianBoard *board)
{
  guint n_men = italian_set_count ((board->own | board->other) & ~board->kings);

  return n_men < ITALIAN_N_KING_PHASES
             ? n_men
             : ITALIAN_N_KING_PHASES + (italian_board_count (board) - 3) / 4;
}

ITALIAN_INLINE int
italian_board_material (const ItalianBoard *board)
{
  int pieces = (int) italian_set_count (board->own) - (int) italian_set_count (board->other);
  int kings = (int) italian_set_count (board->own & board->kings) -
              (int) italian_set_count (board->other & board->kings);

  return pieces * ITALIAN_MAN_SCORE + kings * ITALIAN_CROWN_SCORE;
}

G_END_DECLS
