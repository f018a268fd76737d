/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-layout.h"
#include "boards-italian-tables.h"

G_BEGIN_DECLS

/* The solver's view of one group: the positions that have their men on the same squares.
 *
 * It works on 32 positions at once. One of the inner side's kings is the "lane king", and a word
 * has a bit, or lane, for each square that it may stand on. A word's number tells where the other
 * kings are. So the lane king's moves are shifts within a word, and any other king's move leads to
 * the same lanes of another word. A position in which the inner side has several kings appears once
 * with each of them as the lane king. Without kings, a group is the first lane of one word. */

typedef guint32 ItalianLanes;

/* Every placement of one side's kings, the lane king apart. */
typedef struct
{
  guint length;
  guint32 *sets;
  guint32 *first_step; /* For each set and one more: where its part of `steps` begins */
  guint32 *steps;      /* The sets that differ by one step of one king */
} ItalianKingSets;

typedef struct
{
  ItalianLanes won;
  ItalianLanes lost;
} ItalianResults;

typedef struct
{
  const ItalianLayout *layout;
  const ItalianTables *tables;
  gboolean has_lane_king;
  ItalianKingSets outer, inner; /* A word's number is outer × inner.length + inner */
  gsize n_words;

  gsize number;
  guint32 men[BOARDS_N_SIDES];

  /* These have an item for each word, by the side to move. */
  ItalianResults *results[BOARDS_N_SIDES]; /* Just after those of all earlier groups */
  ItalianLanes *quiet[BOARDS_N_SIDES];     /* Positions without a capture */
  ItalianLanes *safe[BOARDS_N_SIDES];      /* A capture or a man's move draws, or wins */
} ItalianGroup;

/* The lanes that stand for positions, which is none if two of the other pieces overlap. */
ITALIAN_INLINE ItalianLanes
italian_group_get_valid (const ItalianGroup *self, guint outer, guint inner)
{
  guint32 men = self->men[BOARDS_WHITE] | self->men[BOARDS_BLACK];
  guint32 outer_kings = self->outer.sets[outer], inner_kings = self->inner.sets[inner];

  if (((men & outer_kings) | ((men | outer_kings) & inner_kings)) != 0)
    return 0;

  return self->has_lane_king ? ~(men | outer_kings | inner_kings) : 1;
}

/* The lanes in which the lane king is the lowest of its side. They hold each position once. */
ITALIAN_INLINE ItalianLanes
italian_group_get_first_copies (const ItalianGroup *self, guint inner)
{
  guint32 others = self->inner.sets[inner];

  return ~others & (others - 1);
}

/* The squares that are one step away from any in a packed set. */
ITALIAN_INLINE guint32
italian_get_neighbours (guint32 set)
{
  return set << 4 | set >> 4 | (set & 0x0e0e0e0e) << 3 | (set & 0x0e0e0e0e) >> 5 |
         (set & 0x70707070) << 5 | (set & 0x70707070) >> 3;
}

/* Looks at the moves that leave the group, which are captures and men's moves, for the words with
 * the `outer` kings. Fills in `quiet` and `safe`, and in `results` the positions that such a move
 * wins, and those that are lost and have no other move. Returns FALSE if the tables lack a result.
 */
gboolean italian_group_try_exits (ItalianGroup *self, guint outer);

/* The lanes of a word in which a man of `side` can step. */
ItalianLanes
italian_group_find_man_steps (const ItalianGroup *self, BoardsSide side, guint outer, guint inner);

G_END_DECLS
