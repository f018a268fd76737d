/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* The features of a position, for the evaluation. Each feature is an index into one array of
 * weights, and the trainer and the search iterate over them with the same code. */

#define ITALIAN_PATTERN_SIZE 6561 /* Eight squares: each empty, own or the other side's */
#define ITALIAN_AROUND_SIZE 81    /* The same for four squares */
#define ITALIAN_N_COUNTS (ITALIAN_MAX_PIECES + 1)
#define ITALIAN_N_TOTALS (2 * ITALIAN_MAX_PIECES + 1)

/* The sections of the array, by their first index. */
enum
{
  /* The men in nine overlapping blocks of 4×4 squares, and in four bands of two rows */
  ITALIAN_BLOCKS = 0,
  ITALIAN_BANDS = ITALIAN_BLOCKS + 9 * ITALIAN_PATTERN_SIZE,
  /* A king's side and square, with its four neighbours, or with one other piece and its kind */
  ITALIAN_AROUND_KING = ITALIAN_BANDS + 4 * ITALIAN_PATTERN_SIZE,
  ITALIAN_KING_PAIRS = ITALIAN_AROUND_KING + 2 * ITALIAN_N_BITS * ITALIAN_AROUND_SIZE,
  /* Each side's men, and its kings up to 3 */
  ITALIAN_MATERIAL = ITALIAN_KING_PAIRS + 2 * ITALIAN_N_BITS * 4 * ITALIAN_N_BITS,
  /* The lead in pieces from -4 to 4, with the lead in kings from -2 to 2 */
  ITALIAN_LEAD = ITALIAN_MATERIAL + ITALIAN_N_COUNTS * 4 * ITALIAN_N_COUNTS * 4,
  /* The sign of the lead in pieces, with the lead in rows advanced from -15 to 15 */
  ITALIAN_TEMPO = ITALIAN_LEAD + 9 * 5,
  /* With equal numbers: the pieces in all, and whether the side to move has the opposition */
  ITALIAN_OPPOSITION = ITALIAN_TEMPO + 3 * 31,
  /* Each side's safe steps with men up to 7, and whether it has a king */
  ITALIAN_MEN_MOBILITY = ITALIAN_OPPOSITION + ITALIAN_N_TOTALS * 2,
  /* A side with kings: which it is, its kings up to 3, and their safe steps up to 7 */
  ITALIAN_KING_MOBILITY = ITALIAN_MEN_MOBILITY + 16 * 16,
  ITALIAN_N_FEATURES = ITALIAN_KING_MOBILITY + 2 * 4 * 8,
};

typedef void (*ItalianFeatureFunc) (guint feature, gpointer user_data);

/* Reads bits 0 to 3 and 5 to 8 of the index as the digits of a number in base 3. */
extern const guint16 italian_ternary[512];

ITALIAN_INLINE guint
italian_band_digits (ItalianSet set)
{
  return italian_ternary[set & 0x1ff];
}

/* The block whose top left square is bit 0 has bits 0, 1, 5, 6, 9, 10, 14 and 15. */
ITALIAN_INLINE guint
italian_block_digits (ItalianSet set)
{
  return italian_ternary[(set & 0x063) | (set >> 7 & 0x18c)];
}

ITALIAN_INLINE guint
italian_around_digits (ItalianSet set, guint bit)
{
  ItalianSet centred = set << 5 >> bit;

  return italian_ternary[(centred & 0x3) | (centred >> 7 & 0xc)];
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

ITALIAN_INLINE void
italian_visit_kings (const ItalianBoard *board, guint side, ItalianFeatureFunc visit, gpointer data)
{
  ItalianSet kings = (side == 0 ? board->own : board->other) & board->kings;
  ItalianSet enemies = board->kings ^ kings;
  /* Two opposing kings make one pair, which belongs to the side to move. */
  ItalianSet partners = (board->own | board->other) ^ (side == 0 ? 0 : enemies);
  ItalianSet empty = italian_board_empty (board);
  guint mobility;

  if (kings == 0)
    return;

  mobility = italian_count_safe_steps (kings, 4, empty, enemies, enemies) +
             italian_count_safe_steps (kings, 5, empty, enemies, enemies) +
             italian_count_safe_steps (kings, 64 - 4, empty, enemies, enemies) +
             italian_count_safe_steps (kings, 64 - 5, empty, enemies, enemies);
  visit (ITALIAN_KING_MOBILITY + (side * 4 + MIN (italian_set_count (kings), 3)) * 8 +
             MIN (mobility, 7),
         data);

  for (; kings != 0; kings &= kings - 1)
    {
      guint bit = italian_set_first (kings);
      guint king = side * ITALIAN_N_BITS + bit;

      visit (ITALIAN_AROUND_KING + king * ITALIAN_AROUND_SIZE +
                 italian_around_digits (board->own, bit) +
                 2 * italian_around_digits (board->other, bit),
             data);

      for (ItalianSet rest = partners; rest != 0; rest &= rest - 1)
        {
          guint partner = italian_set_first (rest);
          guint kind = (board->kings >> partner & 1) * 2 + (board->other >> partner & 1);

          visit (ITALIAN_KING_PAIRS + (king * 4 + kind) * ITALIAN_N_BITS + partner, data);
        }
    }
}

ITALIAN_INLINE void
italian_visit_counts (const ItalianBoard *board, ItalianFeatureFunc visit, gpointer data)
{
  ItalianSet own_men = board->own & ~board->kings, other_men = board->other & ~board->kings;
  ItalianSet own_kings = board->own ^ own_men, other_kings = board->other ^ other_men;
  ItalianSet empty = italian_board_empty (board);
  int n_own_men = italian_set_count (own_men), n_own_kings = italian_set_count (own_kings);
  int n_other_men = italian_set_count (other_men), n_other_kings = italian_set_count (other_kings);
  int lead = n_own_men + n_own_kings - n_other_men - n_other_kings;
  int king_lead = n_own_kings - n_other_kings;
  int tempo = (int) italian_set_advance (own_men | other_men) - 7 * n_other_men;
  guint own_mobility =
      italian_count_safe_steps (own_men, 64 - 4, empty, board->other, other_kings) +
      italian_count_safe_steps (own_men, 64 - 5, empty, board->other, other_kings);
  guint other_mobility = italian_count_safe_steps (other_men, 4, empty, own_kings, board->own) +
                         italian_count_safe_steps (other_men, 5, empty, own_kings, board->own);

  visit (ITALIAN_MATERIAL + (n_own_men * 4 + MIN (n_own_kings, 3)) * ITALIAN_N_COUNTS * 4 +
             n_other_men * 4 + MIN (n_other_kings, 3),
         data);
  visit (ITALIAN_LEAD + (CLAMP (lead, -4, 4) + 4) * 5 + CLAMP (king_lead, -2, 2) + 2, data);
  visit (ITALIAN_TEMPO + (CLAMP (lead, -1, 1) + 1) * 31 + CLAMP (tempo, -15, 15) + 15, data);
  visit (ITALIAN_MEN_MOBILITY + (MIN (own_mobility, 7) * 2 + (own_kings != 0)) * 16 +
             MIN (other_mobility, 7) * 2 + (other_kings != 0),
         data);

  if (lead == 0)
    visit (ITALIAN_OPPOSITION + italian_board_count (board) * 2 +
               italian_set_advance (board->own | board->other) % 2,
           data);
}

/* Calls `visit` for each feature, as the side to move sees the board. */
ITALIAN_INLINE void
italian_board_visit_features (const ItalianBoard *board, ItalianFeatureFunc visit, gpointer data)
{
  ItalianBoard white = italian_board_as_white (board);
  ItalianSet own_men = white.own & ~white.kings, other_men = white.other & ~white.kings;

#pragma GCC unroll 9
  for (guint block = 0; block < 9; block++)
    {
      guint corner = block / 3 * 9 + block % 3;

      visit (ITALIAN_BLOCKS + block * ITALIAN_PATTERN_SIZE +
                 italian_block_digits (own_men >> corner) +
                 2 * italian_block_digits (other_men >> corner),
             data);
    }

#pragma GCC unroll 4
  for (guint band = 0; band < 4; band++)
    visit (ITALIAN_BANDS + band * ITALIAN_PATTERN_SIZE + italian_band_digits (own_men >> band * 9) +
               2 * italian_band_digits (other_men >> band * 9),
           data);

  italian_visit_counts (&white, visit, data);
  italian_visit_kings (&white, 0, visit, data);
  italian_visit_kings (&white, 1, visit, data);
}

G_END_DECLS
