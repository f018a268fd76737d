/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-board.h"

G_BEGIN_DECLS

/* How the positions of one material are numbered in a compressed slice. The stronger side is always
 * White, and each side to move has a numbering of its own. From the slowest digit to the fastest, a
 * number counts White's men, Black's men, the outer side's kings and the inner side's kings. Pieces
 * of different kinds may overlap, and such numbers stand for no position.
 *
 * Every step of a man lowers the number. Sets of squares are packed here: see italian_set_pack().
 */

#define ITALIAN_MAX_OF_A_KIND 5
#define ITALIAN_N_MAN_SQUARES 28

typedef struct
{
  guint men[BOARDS_N_SIDES];
  guint kings[BOARDS_N_SIDES];

  BoardsSide inner; /* The side with the fewest kings, of those that have any */
  guint n_men_sets[BOARDS_N_SIDES];
  guint n_king_sets[BOARDS_N_SIDES];
} ItalianLayout;

/* The ways to choose [k] squares out of [n]. */
extern const guint32 italian_choose[ITALIAN_N_SQUARES + 1][ITALIAN_MAX_OF_A_KIND + 1];

/* Either side may come first. */
ItalianLayout italian_layout_new (guint men, guint kings, guint other_men, guint other_kings);

/* Whether both sides have the same pieces, so that White's turn stands for both. */
gboolean italian_layout_is_symmetric (const ItalianLayout *self);

/* Whether a capture or a crowning can turn this material into `other`, in one move or several. It
 * errs on the side of yes. */
gboolean italian_layout_leads_to (const ItalianLayout *self, const ItalianLayout *other);

/* Every set of `count` out of the first `n_squares` squares, in rising order. Free with g_free().
 */
guint32 *italian_list_subsets (guint n_squares, guint count);

/* The place of `set` in that list. */
ITALIAN_INLINE guint
italian_rank_subset (guint32 set)
{
  guint rank = 0;

  for (guint k = 1; set != 0; set &= set - 1, k++)
    rank += italian_choose[italian_set_first (set)][k];

  return rank;
}

ITALIAN_INLINE gboolean
italian_is_stronger_or_equal (guint men, guint kings, guint other_men, guint other_kings)
{
  return men + kings != other_men + other_kings ? men + kings > other_men + other_kings
                                                : kings >= other_kings;
}

/* A group is the positions that have their men on the same squares. */
ITALIAN_INLINE gsize
italian_layout_count_groups (const ItalianLayout *self)
{
  return (gsize) self->n_men_sets[BOARDS_WHITE] * self->n_men_sets[BOARDS_BLACK];
}

ITALIAN_INLINE gsize
italian_layout_get_group_size (const ItalianLayout *self)
{
  return (gsize) self->n_king_sets[BOARDS_WHITE] * self->n_king_sets[BOARDS_BLACK];
}

/* For one side to move. */
ITALIAN_INLINE gsize
italian_layout_get_size (const ItalianLayout *self)
{
  return italian_layout_count_groups (self) * italian_layout_get_group_size (self);
}

ITALIAN_INLINE gsize
italian_layout_find_group (const ItalianLayout *self, guint32 white_men, guint32 black_men)
{
  gsize white = italian_rank_subset (white_men >> (ITALIAN_N_SQUARES - ITALIAN_N_MAN_SQUARES));

  return (white + 1) * self->n_men_sets[BOARDS_BLACK] - 1 - italian_rank_subset (black_men);
}

/* The number of a position in which White has the stronger side's pieces. */
ITALIAN_INLINE gsize
italian_layout_find (const ItalianLayout *self, const ItalianBoard *board)
{
  guint32 white = italian_set_pack (italian_board_pieces (board, BOARDS_WHITE));
  guint32 black = italian_set_pack (italian_board_pieces (board, BOARDS_BLACK));
  guint32 kings = italian_set_pack (board->kings);
  guint32 inner = kings & (self->inner == BOARDS_WHITE ? white : black);

  return italian_layout_find_group (self, white & ~kings, black & ~kings) *
             italian_layout_get_group_size (self) +
         (gsize) italian_rank_subset (kings ^ inner) * self->n_king_sets[self->inner] +
         italian_rank_subset (inner);
}

G_END_DECLS
