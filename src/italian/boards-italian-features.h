/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* The inputs of the evaluation's network, which the trainer and the search find with the same code.
 * They are those of a board with White to move. Each input is either on or off. */

#define ITALIAN_N_KINDS 4 /* Of pieces: own men, the other side's men, and the same for kings */
#define ITALIAN_N_MOBILITIES 7

/* The groups of inputs, by their first index. */
enum
{
  /* A kind of piece on a bit */
  ITALIAN_PIECE_INPUTS = 0,
  /* The safe steps of each side, and who has the opposition. Exactly one of these is on. */
  ITALIAN_SUMMARY_INPUTS = ITALIAN_PIECE_INPUTS + ITALIAN_N_KINDS * ITALIAN_N_BITS,
  ITALIAN_N_INPUTS = ITALIAN_SUMMARY_INPUTS + ITALIAN_N_MOBILITIES * ITALIAN_N_MOBILITIES * 2,
};

ITALIAN_INLINE ItalianSet
italian_board_get_kind (const ItalianBoard *board, guint kind)
{
  return (kind % 2 == 0 ? board->own : board->other) & (kind < 2 ? ~board->kings : board->kings);
}

ITALIAN_INLINE guint
italian_piece_input (guint kind, guint bit)
{
  return ITALIAN_PIECE_INPUTS + kind * ITALIAN_N_BITS + bit;
}

/* The steps by `stride` after which no piece could jump the one that moved. Attackers that come
 * down the board are in `from_above`, and those that come up it in `from_below`. */
ITALIAN_INLINE guint
italian_count_safe_steps (ItalianSet movers,
                          guint stride,
                          ItalianSet empty,
                          ItalianSet from_above,
                          ItalianSet from_below)
{
  gboolean up = stride > 32;
  guint across = 9 - (up ? 64 - stride : stride);
  ItalianSet head_on = italian_set_step (up ? from_above : from_below, -stride);
  ItalianSet sideways =
      (from_above << across & empty >> across) | (from_below >> across & empty << across);

  return italian_set_count (italian_set_step (movers, stride) & empty & ~(head_on | sideways));
}

ITALIAN_INLINE guint
italian_summary_input (const ItalianBoard *board)
{
  ItalianSet own_kings = board->own & board->kings, other_kings = board->other & board->kings;
  ItalianSet empty = italian_board_empty (board);
  guint own = italian_count_safe_steps (board->own, 64 - 4, empty, board->other, other_kings) +
              italian_count_safe_steps (board->own, 64 - 5, empty, board->other, other_kings);
  guint other = italian_count_safe_steps (board->other, 4, empty, own_kings, board->own) +
                italian_count_safe_steps (board->other, 5, empty, own_kings, board->own);
  guint mobility = MIN (own, ITALIAN_N_MOBILITIES - 1) * ITALIAN_N_MOBILITIES +
                   MIN (other, ITALIAN_N_MOBILITIES - 1);

  return ITALIAN_SUMMARY_INPUTS + mobility * 2 +
         italian_set_advance (board->own | board->other) % 2;
}

G_END_DECLS
