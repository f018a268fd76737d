/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-features.h"

G_BEGIN_DECLS

/* A score is a fixed count of material, plus the learned weight of each feature. */

#define ITALIAN_MAN_SCORE 100
#define ITALIAN_CROWN_SCORE 60
#define ITALIAN_WEIGHT_UNITS 16 /* To one point of a score */
#define ITALIAN_FULL_PHASE 20

/* Little-endian, as in the file. */
typedef struct
{
  gint16 early;
  gint16 late;
} ItalianWeight;

typedef struct
{
  const ItalianWeight *weights;
  int early, late;
} ItalianWeightSum;

/* The ITALIAN_N_FEATURES weights that are built into the program. */
const ItalianWeight *italian_get_weights (void);

/* The share of the early weights: ITALIAN_FULL_PHASE at the start, and 0 from four pieces down. */
ITALIAN_INLINE int
italian_board_phase (const ItalianBoard *board)
{
  return MAX ((int) italian_board_count (board) - 4, 0);
}

ITALIAN_INLINE int
italian_board_material (const ItalianBoard *board)
{
  int pieces = (int) italian_set_count (board->own) - (int) italian_set_count (board->other);
  int kings = (int) italian_set_count (board->own & board->kings) -
              (int) italian_set_count (board->other & board->kings);

  return pieces * ITALIAN_MAN_SCORE + kings * ITALIAN_CROWN_SCORE;
}

ITALIAN_INLINE void
italian_add_weight (guint feature, gpointer user_data)
{
  ItalianWeightSum *sum = user_data;

  sum->early += (gint16) GINT16_FROM_LE (sum->weights[feature].early);
  sum->late += (gint16) GINT16_FROM_LE (sum->weights[feature].late);
}

/* For the side to move, which should have no capture to make. */
ITALIAN_INLINE int
italian_board_evaluate (const ItalianBoard *board, const ItalianWeight *weights)
{
  ItalianWeightSum sum = { weights, 0, 0 };
  int phase = italian_board_phase (board);

  italian_board_visit_features (board, italian_add_weight, &sum);

  return italian_board_material (board) +
         (sum.early * phase + sum.late * (ITALIAN_FULL_PHASE - phase)) /
             (ITALIAN_FULL_PHASE * ITALIAN_WEIGHT_UNITS);
}

G_END_DECLS
