/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-layout.h"

#define CHOOSE_2(n) ((n) * ((n) -1) / 2)
#define CHOOSE_3(n) (CHOOSE_2 (n) * ((n) -2) / 3)
#define CHOOSE_4(n) (CHOOSE_3 (n) * ((n) -3) / 4)
#define CHOOSE_5(n) (CHOOSE_4 (n) * ((n) -4) / 5)
#define ROW(n)                                                     \
  {                                                                \
    1, (n), CHOOSE_2 (n), CHOOSE_3 (n), CHOOSE_4 (n), CHOOSE_5 (n) \
  }
#define ROWS_4(n) ROW (n), ROW ((n) + 1), ROW ((n) + 2), ROW ((n) + 3)
#define ROWS_16(n) ROWS_4 (n), ROWS_4 ((n) + 4), ROWS_4 ((n) + 8), ROWS_4 ((n) + 12)

const guint32 italian_choose[ITALIAN_N_SQUARES + 1][ITALIAN_MAX_OF_A_KIND + 1] = {
  ROWS_16 (0),
  ROWS_16 (16),
  ROW (32),
};

ItalianLayout
italian_layout_new (guint men, guint kings, guint other_men, guint other_kings)
{
  ItalianLayout self = italian_is_stronger_or_equal (men, kings, other_men, other_kings)
                           ? (ItalianLayout){ { men, other_men }, { kings, other_kings } }
                           : (ItalianLayout){ { other_men, men }, { other_kings, kings } };
  guint white = self.kings[BOARDS_WHITE], black = self.kings[BOARDS_BLACK];

  self.inner = black == 0 || (white > 0 && white < black) ? BOARDS_WHITE : BOARDS_BLACK;
  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    {
      self.n_men_sets[side] = italian_choose[ITALIAN_N_MAN_SQUARES][self.men[side]];
      self.n_king_sets[side] = italian_choose[ITALIAN_N_SQUARES][self.kings[side]];
    }

  return self;
}

gboolean
italian_layout_is_symmetric (const ItalianLayout *self)
{
  return self->men[BOARDS_WHITE] == self->men[BOARDS_BLACK] &&
         self->kings[BOARDS_WHITE] == self->kings[BOARDS_BLACK];
}

static gboolean
side_leads_to (const ItalianLayout *self,
               BoardsSide side,
               const ItalianLayout *other,
               BoardsSide to)
{
  return other->men[to] <= self->men[side] &&
         other->men[to] + other->kings[to] <= self->men[side] + self->kings[side];
}

gboolean
italian_layout_leads_to (const ItalianLayout *self, const ItalianLayout *other)
{
  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    if (side_leads_to (self, BOARDS_WHITE, other, side) &&
        side_leads_to (self, BOARDS_BLACK, other, boards_side_other (side)))
      return TRUE;

  return FALSE;
}

guint32 *
italian_list_subsets (guint n_squares, guint count)
{
  guint length = italian_choose[n_squares][count];
  guint32 *sets = g_new (guint32, length);

  sets[0] = (1U << count) - 1;
  for (guint i = 1; i < length; i++)
    {
      /* Carries the lowest run of squares one place up, and moves the rest of it to the bottom. */
      guint32 set = sets[i - 1], carried = set + (set & -set);

      sets[i] = carried | (set ^ carried) >> 2 >> italian_set_first (set);
    }

  return sets;
}
