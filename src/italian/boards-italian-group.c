/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-group.h"

#include "boards-italian-moves.h"

#define ALL_LANES G_MAXUINT32

typedef struct
{
  ItalianSet from, to;
  const ItalianResults *replies; /* Of the group that it leads to. NULL if the man is crowned. */
} ManStep;

typedef struct
{
  guint length;
  ManStep steps[2 * ITALIAN_MAX_OF_A_KIND];
} ManSteps;

/* What is known so far of one word, with one side to move. */
typedef struct
{
  ItalianBoard board; /* Without the lane king */
  ItalianLanes won, safe;
  gboolean unknown;
} Word;

ITALIAN_INLINE ItalianBoard
get_board (const ItalianGroup *self, BoardsSide turn, guint32 outer_kings, guint32 inner_kings)
{
  guint32 own_kings = turn == self->layout->inner ? inner_kings : outer_kings;
  guint32 kings = outer_kings | inner_kings;

  return (ItalianBoard){
    italian_set_unpack (self->men[turn] | own_kings),
    italian_set_unpack (self->men[boards_side_other (turn)] | (kings ^ own_kings)),
    italian_set_unpack (kings),
    turn,
  };
}

ITALIAN_INLINE ItalianBoard
add_lane_king (const ItalianGroup *self, ItalianBoard board, guint lane)
{
  ItalianSet king = self->has_lane_king ? italian_set_of (lane + (lane + 4) / 8) : 0;

  board.own |= board.turn == self->layout->inner ? king : 0;
  board.other |= board.turn == self->layout->inner ? 0 : king;
  board.kings |= king;

  return board;
}

/* The lanes in which the lane king stands on one of `squares`. */
ITALIAN_INLINE ItalianLanes
get_lanes (const ItalianGroup *self, ItalianSet squares)
{
  return self->has_lane_king ? italian_set_pack (squares) : 0;
}

/* The lanes in which at least one of `targets` is free of the lane king. */
ITALIAN_INLINE ItalianLanes
get_unblocked (const ItalianGroup *self, ItalianSet targets)
{
  if (targets == 0)
    return 0;

  return (targets & (targets - 1)) != 0 ? ALL_LANES : ~get_lanes (self, targets);
}

ITALIAN_INLINE ItalianLanes
find_captures (const ItalianGroup *self, const ItalianBoard *board)
{
  ItalianSet empty = italian_board_empty (board);
  ItalianSet landings = 0, jumpers = 0, victims = 0;

#pragma GCC unroll 4
  for (ItalianDirection direction = 0; direction < ITALIAN_N_DIRECTIONS; direction++)
    {
      guint stride = italian_stride (board->turn, direction);
      ItalianSet before_empty = italian_set_step (empty, -stride);

      landings |= italian_board_jump_targets (board, direction);
      jumpers |= italian_set_step (before_empty & board->other, -stride);
      victims |= italian_set_step (board->own & board->kings, stride) & before_empty;
    }

  return get_unblocked (self, landings) |
         get_lanes (self, board->turn == self->layout->inner ? jumpers : victims);
}

ITALIAN_INLINE ItalianLanes
find_king_steps (const ItalianGroup *self, const ItalianBoard *board)
{
  guint32 empty = italian_set_pack (italian_board_empty (board));
  guint32 targets = italian_get_neighbours (italian_set_pack (board->own & board->kings)) & empty;
  gboolean owns_lane_king = self->has_lane_king && board->turn == self->layout->inner;

  return get_unblocked (self, italian_set_unpack (targets)) |
         (owns_lane_king ? italian_get_neighbours (empty) : 0);
}

ItalianLanes
italian_group_find_man_steps (const ItalianGroup *self, BoardsSide side, guint outer, guint inner)
{
  ItalianBoard board = get_board (self, side, self->outer.sets[outer], self->inner.sets[inner]);
  ItalianSet men = board.own & ~board.kings;
  ItalianSet targets = italian_set_step (men, italian_stride (side, ITALIAN_FORWARD_BY_4)) |
                       italian_set_step (men, italian_stride (side, ITALIAN_FORWARD_BY_5));

  return get_unblocked (self, targets & italian_board_empty (&board));
}

/* The steps that no other man is in the way of. */
ITALIAN_INLINE void
list_man_steps (const ItalianGroup *self, BoardsSide side, ManSteps *list)
{
  ItalianBoard board = get_board (self, side, 0, 0);
  ItalianMoves moves;

  italian_board_list_steps (&board, &moves);
  list->length = moves.length;

  for (guint i = 0; i < moves.length; i++)
    {
      ItalianBoard next = italian_board_play (&board, moves.moves[i]);
      ManStep *step = &list->steps[i];
      gsize number;

      *step = (ManStep){ italian_set_of (italian_move_from (moves.moves[i])),
                         italian_set_of (italian_move_to (moves.moves[i])) };
      if (next.kings != 0)
        continue;

      number = italian_layout_find_group (
          self->layout, italian_set_pack (italian_board_pieces (&next, BOARDS_WHITE)),
          italian_set_pack (italian_board_pieces (&next, BOARDS_BLACK)));
      step->replies = self->results[next.turn] - (self->number - number) * self->n_words;
    }
}

ITALIAN_INLINE void
try_move (const ItalianGroup *self, Word *word, guint lane, const ItalianBoard *next)
{
  BoardsVerdict reply = italian_tables_get_verdict (self->tables, next);

  word->won |= (ItalianLanes) (reply == BOARDS_VERDICT_LOSS) << lane;
  word->safe |= (ItalianLanes) (reply != BOARDS_VERDICT_WIN) << lane;
  word->unknown |= reply == BOARDS_VERDICT_UNKNOWN;
}

ITALIAN_INLINE void
try_captures (const ItalianGroup *self, Word *word, ItalianLanes lanes)
{
  for (; lanes != 0; lanes &= lanes - 1)
    {
      guint lane = italian_set_first (lanes);
      ItalianBoard board = add_lane_king (self, word->board, lane);
      ItalianMoves list;

      italian_board_list_captures (&board, &list);
      for (guint i = 0; i < list.length && (word->won >> lane & 1) == 0; i++)
        {
          ItalianBoard next = italian_board_play (&board, list.moves[i]);

          try_move (self, word, lane, &next);
        }
    }
}

ITALIAN_INLINE void
try_crowning (const ItalianGroup *self, Word *word, const ManStep *step, ItalianLanes lanes)
{
  for (lanes &= ~word->won; lanes != 0; lanes &= lanes - 1)
    {
      guint lane = italian_set_first (lanes);
      ItalianBoard board = add_lane_king (self, word->board, lane);
      ItalianBoard next = italian_board_shift (&board, step->from, step->to, 0);

      try_move (self, word, lane, &next);
    }
}

/* Takes `lanes` from the first copies of their positions, which are in later words. */
ITALIAN_INLINE void
copy_lanes (const ItalianGroup *self, Word *word, guint outer, guint inner, ItalianLanes lanes)
{
  guint32 others = self->inner.sets[inner];

  for (; lanes != 0; lanes &= lanes - 1)
    {
      guint lane = italian_set_first (lanes), lowest = italian_set_first (others);
      gsize first = (gsize) outer * self->inner.length +
                    italian_rank_subset ((others & (others - 1)) | 1U << lane);

      word->won |= (self->results[word->board.turn][first].won >> lowest & 1) << lane;
      word->safe |= (self->safe[word->board.turn][first] >> lowest & 1) << lane;
    }
}

ITALIAN_INLINE gboolean
try_exits_of_word (ItalianGroup *self,
                   BoardsSide side,
                   const ManSteps *list,
                   guint outer,
                   guint inner)
{
  gsize number = (gsize) outer * self->inner.length + inner;
  ItalianLanes valid = italian_group_get_valid (self, outer, inner);
  ItalianLanes first_copies = italian_group_get_first_copies (self, inner);
  Word word = { get_board (self, side, self->outer.sets[outer], self->inner.sets[inner]) };
  ItalianLanes captures = valid & find_captures (self, &word.board), quiet = valid ^ captures;
  ItalianLanes crownings = 0;

  /* Steps within the material take no look-ups, and those that win save some. */
  for (const ManStep *step = list->steps; step < list->steps + list->length; step++)
    if (step->replies != NULL && (step->to & word.board.kings) == 0)
      {
        ItalianLanes lanes = quiet & ~get_lanes (self, step->to);

        word.won |= lanes & step->replies[number].lost;
        word.safe |= lanes & ~step->replies[number].won;
      }

  for (const ManStep *step = list->steps; step < list->steps + list->length; step++)
    if (step->replies == NULL && (step->to & word.board.kings) == 0)
      {
        ItalianLanes lanes = quiet & ~get_lanes (self, step->to);

        try_crowning (self, &word, step, lanes & first_copies);
        crownings |= lanes;
      }

  try_captures (self, &word, captures & first_copies);
  copy_lanes (self, &word, outer, inner, (captures | crownings) & ~first_copies & ~word.won);

  self->quiet[side][number] = quiet;
  self->safe[side][number] = word.safe;
  self->results[side][number] = (ItalianResults){
    word.won,
    (captures | (quiet & ~find_king_steps (self, &word.board))) & ~word.safe,
  };

  return !word.unknown;
}

ITALIAN_HOT static gboolean
try_exits (ItalianGroup *self, guint outer)
{
  gboolean known = TRUE;

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    {
      ManSteps list;

      list_man_steps (self, side, &list);
      for (guint inner = self->inner.length; inner-- > 0;)
        known &= try_exits_of_word (self, side, &list, outer, inner);
    }

  return known;
}

gboolean
italian_group_try_exits (ItalianGroup *self, guint outer)
{
  return try_exits (self, outer);
}
