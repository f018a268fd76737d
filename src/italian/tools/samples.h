/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* What self-play writes and the trainer reads: a file of these, in the computer's byte order. */
typedef struct
{
  guint32 own, other, kings; /* Packed, with White to move */
  float target;              /* The expected result, from -1 to 1 */
} Sample;

#define SAMPLE_SCORE_SCALE 140.0F

static inline Sample
sample_new (const ItalianBoard *board, float target)
{
  ItalianBoard white = italian_board_as_white (board);

  return (Sample){ italian_set_pack (white.own), italian_set_pack (white.other),
                   italian_set_pack (white.kings), target };
}

static inline ItalianBoard
sample_get_board (const Sample *sample)
{
  return (ItalianBoard){ italian_set_unpack (sample->own), italian_set_unpack (sample->other),
                         italian_set_unpack (sample->kings), BOARDS_WHITE };
}

/* The result that a score stands for. It is like tanh(), but has only operations that round the
 * same way in every C library. */
static inline float
score_to_result (float score)
{
  float x = score / SAMPLE_SCORE_SCALE;

  x += x * x * x / 2;
  return x / sqrtf (1 + x * x);
}

/* The reverse, by Newton's method. A certain result gives a large score. */
static inline float
result_to_score (float result)
{
  float cubic = result / sqrtf (MAX (1 - result * result, 0.001F));
  float x = copysignf (2, result);

  for (guint step = 0; step < 4; step++)
    x -= (x + x * x * x / 2 - cubic) / (1 + 1.5F * x * x);
  return x * SAMPLE_SCORE_SCALE;
}

G_END_DECLS
