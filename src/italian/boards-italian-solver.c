/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-solver.h"

#include <glib/gi18n-lib.h>
#include <stdatomic.h>
#include <string.h>

#include "boards-error.h"
#include "boards-italian-group.h"
#include "boards-italian-room.h"

/* Only kings' moves stay within a group, and men's moves lead to earlier groups. So the groups are
 * solved in order: first the moves that leave the group, and then, for each side as the attacker,
 * its wins and the defender's losses are passed back along the kings' moves, one ply at a time. */

#define N_WORK_ARRAYS 8
#define WORDS_BETWEEN_CHECKS 4096

/* The part of a group's time that goes to the moves that leave it. */
#define EXITS_SHARE 0.4

typedef struct
{
  ItalianGroup group;
  ItalianSliceWriter *writer;
  _Atomic double *fraction;
  GCancellable *cancellable;
  gsize unchecked_words;
  gboolean cancelled;

  ItalianResults *results; /* Of all groups: White to move, then Black */
  ItalianLanes *work;      /* Holds the arrays of lanes, here and in the group */
  guint8 *row;             /* The group's part of one row of the slice */

  BoardsSide attacker, defender;
  ItalianLanes *unwon;    /* The attacker is to move, and has no win so far */
  ItalianLanes *winners;  /* The attacker has a move to a position that has just been lost */
  ItalianLanes *suspects; /* The defender has a move to a position that has just been won */
  ItalianLanes *losers;   /* The defender has just been found to lose */
} Solver;

static guint
count_inner_kings (const ItalianLayout *layout)
{
  return MAX (layout->kings[layout->inner], 1) - 1;
}

static gsize
count_words (const ItalianLayout *layout)
{
  return (gsize) layout->n_king_sets[boards_side_other (layout->inner)] *
         italian_choose[ITALIAN_N_SQUARES][count_inner_kings (layout)];
}

guint64
italian_solver_get_memory (const ItalianLayout *layout)
{
  guint64 n_words = count_words (layout);

  /* The last term is for the compressed rows. */
  return n_words * italian_layout_count_groups (layout) * BOARDS_N_SIDES * sizeof (ItalianResults) +
         n_words * N_WORK_ARRAYS * sizeof (ItalianLanes) + italian_layout_get_group_size (layout) +
         italian_layout_get_size (layout) / 2;
}

static void
king_sets_init (ItalianKingSets *self, guint n_kings)
{
  guint n_steps = 0;

  self->length = italian_choose[ITALIAN_N_SQUARES][n_kings];
  self->sets = italian_list_subsets (ITALIAN_N_SQUARES, n_kings);
  self->first_step = g_new0 (guint32, self->length + 1);
  self->steps = g_new (guint32, (gsize) self->length * n_kings * ITALIAN_N_DIRECTIONS + 1);

  for (guint i = 0; i < self->length; i++)
    {
      guint32 set = self->sets[i];

      for (guint32 from = set; from != 0; from &= from - 1)
        for (guint32 to = italian_get_neighbours (from & -from) & ~set; to != 0; to &= to - 1)
          self->steps[n_steps++] = italian_rank_subset (set ^ (from & -from) ^ (to & -to));

      self->first_step[i + 1] = n_steps;
    }
}

static void
king_sets_clear (ItalianKingSets *self)
{
  g_free (self->sets);
  g_free (self->first_step);
  g_free (self->steps);
}

static void
solver_clear (Solver *self)
{
  king_sets_clear (&self->group.outer);
  king_sets_clear (&self->group.inner);
  g_free (self->results);
  g_free (self->work);
  g_free (self->row);
}

static gboolean
allocate (Solver *self)
{
  ItalianGroup *group = &self->group;
  const ItalianLayout *layout = group->layout;
  ItalianLanes **arrays[N_WORK_ARRAYS] = {
    &group->quiet[BOARDS_WHITE],
    &group->quiet[BOARDS_BLACK],
    &group->safe[BOARDS_WHITE],
    &group->safe[BOARDS_BLACK],
    &self->unwon,
    &self->winners,
    &self->suspects,
    &self->losers,
  };

  king_sets_init (&group->outer, layout->kings[boards_side_other (layout->inner)]);
  king_sets_init (&group->inner, count_inner_kings (layout));
  group->has_lane_king = layout->kings[layout->inner] > 0;
  group->n_words = count_words (layout);

  self->results = g_try_new (ItalianResults, BOARDS_N_SIDES * italian_layout_count_groups (layout) *
                                                 group->n_words);
  self->work = g_try_new (ItalianLanes, N_WORK_ARRAYS * group->n_words);
  self->row = g_try_malloc0 (italian_layout_get_group_size (layout));
  if (self->results == NULL || self->work == NULL || self->row == NULL)
    return FALSE;

  for (guint i = 0; i < N_WORK_ARRAYS; i++)
    *arrays[i] = self->work + i * group->n_words;

  return TRUE;
}

/* Call after work on `n_words` words, with the part of the group that is done. */
ITALIAN_INLINE void
poll_progress (Solver *self, gsize n_words, double done)
{
  self->unchecked_words += n_words;
  if (self->unchecked_words < WORDS_BETWEEN_CHECKS)
    return;

  self->unchecked_words = 0;
  self->cancelled = g_cancellable_is_cancelled (self->cancellable);
  atomic_store (self->fraction, ((double) self->group.number + done) /
                                    (double) italian_layout_count_groups (self->group.layout));
}

/* The words that one step of a king of one side leads to, or comes from: for each of `steps`,
 * `base` plus `stride` times that step. */
typedef struct
{
  const guint32 *steps, *end;
  gsize base, stride;
  gboolean has_lane_king;
} Steps;

ITALIAN_INLINE Steps
get_steps (const ItalianGroup *group, BoardsSide side, guint outer, guint inner)
{
  if (side == group->layout->inner)
    return (Steps){ group->inner.steps + group->inner.first_step[inner],
                    group->inner.steps + group->inner.first_step[inner + 1],
                    (gsize) outer * group->inner.length, 1, group->has_lane_king };

  return (Steps){ group->outer.steps + group->outer.first_step[outer],
                  group->outer.steps + group->outer.first_step[outer + 1], inner,
                  group->inner.length, FALSE };
}

/* Marks the positions from which a king of `side` steps to `lanes` of a word. Some of the marked
 * lanes may be no positions, or have captures. */
ITALIAN_INLINE void
mark_origins (const ItalianGroup *group,
              BoardsSide side,
              guint word,
              ItalianLanes lanes,
              ItalianLanes *marks)
{
  Steps steps = get_steps (group, side, word / group->inner.length, word % group->inner.length);

  if (steps.has_lane_king)
    marks[word] |= italian_get_neighbours (lanes);
  for (const guint32 *step = steps.steps; step < steps.end; step++)
    marks[steps.base + *step * steps.stride] |= lanes;
}

/* The lanes of a word in which a king of the defender can step to a position that is not won. */
ITALIAN_INLINE ItalianLanes
find_escapes (const Solver *self, guint word)
{
  const ItalianGroup *group = &self->group;
  Steps steps =
      get_steps (group, self->defender, word / group->inner.length, word % group->inner.length);
  ItalianLanes escapes = steps.has_lane_king ? italian_get_neighbours (self->unwon[word]) : 0;

  for (const guint32 *step = steps.steps; step < steps.end; step++)
    escapes |= self->unwon[steps.base + *step * steps.stride];

  return escapes;
}

ITALIAN_INLINE void
fill_row (Solver *self, guint outer, guint inner, ItalianLanes lanes, guint8 value)
{
  const ItalianGroup *group = &self->group;
  guint8 *values;

  lanes &= italian_group_get_first_copies (group, inner);
  if (lanes == 0)
    return;

  /* As the lowest of its side, the lane king is the last digit of the position's number. */
  values = self->row + (gsize) outer * group->layout->n_king_sets[group->layout->inner] +
           italian_rank_subset (group->inner.sets[inner] | 1);
  for (; lanes != 0; lanes &= lanes - 1)
    values[italian_set_first (lanes)] = value;
}

static void
write_row (Solver *self, BoardsSide side, ItalianRunKind kind)
{
  gsize size = italian_layout_get_group_size (self->group.layout);

  if (side == BOARDS_WHITE || !italian_layout_is_symmetric (self->group.layout))
    italian_run_writer_append (self->writer->rows[side][kind], self->row, size);
  memset (self->row, ITALIAN_ANY_VALUE, size);
}

/* The first word from `word` on that has any lanes, or else `n_words`. */
ITALIAN_INLINE gsize
find_marked (const ItalianLanes *marks, gsize word, gsize n_words)
{
  while (word + 4 <= n_words &&
         (marks[word] | marks[word + 1] | marks[word + 2] | marks[word + 3]) == 0)
    word += 4;
  while (word < n_words && marks[word] == 0)
    word++;

  return word;
}

#define FOR_EACH_MARKED(word, marks, n_words)                            \
  for (gsize word = find_marked (marks, 0, n_words); (word) < (n_words); \
       (word) = find_marked (marks, (word) + 1, n_words))

/* Turns the suspects that have no escape into losers. */
ITALIAN_INLINE void
settle_losses (Solver *self)
{
  const ItalianGroup *group = &self->group;
  ItalianResults *results = group->results[self->defender];

  FOR_EACH_MARKED (word, self->suspects, group->n_words)
  {
    ItalianLanes lanes = self->suspects[word] & group->quiet[self->defender][word] &
                         ~(group->safe[self->defender][word] | results[word].lost);

    self->suspects[word] = 0;
    if (lanes != 0)
      {
        self->losers[word] = lanes & ~find_escapes (self, word);
        results[word].lost |= self->losers[word];
      }
  }
}

/* Records the winners that are new, and finds the next ply's suspects. Returns whether any were. */
ITALIAN_INLINE gboolean
settle_wins (Solver *self, guint distance)
{
  const ItalianGroup *group = &self->group;
  gboolean found = FALSE;

  FOR_EACH_MARKED (word, self->winners, group->n_words)
  {
    ItalianLanes lanes =
        self->winners[word] & self->unwon[word] & group->quiet[self->attacker][word];

    self->winners[word] = 0;
    if (lanes == 0)
      continue;

    found = TRUE;
    self->unwon[word] ^= lanes;
    group->results[self->attacker][word].won |= lanes;
    fill_row (self, (guint) word / group->inner.length, (guint) word % group->inner.length, lanes,
              distance);
    mark_origins (group, self->defender, word, lanes, self->suspects);
  }

  return found;
}

/* Finds the next ply's winners. Returns whether there were any losers. */
ITALIAN_INLINE gboolean
pass_losses_back (Solver *self)
{
  gboolean found = FALSE;

  FOR_EACH_MARKED (word, self->losers, self->group.n_words)
  {
    mark_origins (&self->group, self->attacker, word, self->losers[word], self->winners);
    self->losers[word] = 0;
    found = TRUE;
  }

  return found;
}

/* Sets up the first ply's winners and losers, and the second's suspects. */
ITALIAN_INLINE void
begin_attack (Solver *self)
{
  const ItalianGroup *group = &self->group;
  gsize word = 0;

  memset (self->winners, 0, group->n_words * sizeof *self->winners);
  for (guint outer = 0; outer < group->outer.length; outer++)
    for (guint inner = 0; inner < group->inner.length; inner++, word++)
      {
        ItalianLanes lost = group->results[self->defender][word].lost;
        ItalianLanes blocked = lost & group->quiet[self->defender][word];

        /* A side that cannot move at all has lost already. */
        if (blocked != 0)
          blocked &= ~italian_group_find_man_steps (group, self->defender, outer, inner);
        if (blocked != 0)
          mark_origins (group, self->attacker, word, blocked, self->winners);

        self->unwon[word] = italian_group_get_valid (group, outer, inner) &
                            ~group->results[self->attacker][word].won;
        self->losers[word] = lost ^ blocked;
        self->suspects[word] = group->quiet[self->defender][word];
      }
}

/* What is still open after the last ply that the 80-move rule allows is a draw. */
ITALIAN_HOT static void
attack (Solver *self, BoardsSide attacker)
{
  self->attacker = attacker;
  self->defender = boards_side_other (attacker);
  begin_attack (self);

  for (guint distance = 1; distance <= ITALIAN_DRAW_PLIES && !self->cancelled; distance++)
    {
      double done = (attacker + (double) distance / ITALIAN_DRAW_PLIES) / BOARDS_N_SIDES;
      gboolean found;

      if (distance > 1)
        settle_losses (self);
      found = settle_wins (self, distance);
      found |= pass_losses_back (self);
      if (!found && distance > 1)
        break;

      poll_progress (self, self->group.n_words, EXITS_SHARE + (1 - EXITS_SHARE) * done);
    }
}

ITALIAN_HOT static void
fill_verdicts (Solver *self, BoardsSide side)
{
  const ItalianGroup *group = &self->group;
  gsize word = 0;

  for (guint outer = 0; outer < group->outer.length; outer++)
    for (guint inner = 0; inner < group->inner.length; inner++, word++)
      {
        ItalianResults results = group->results[side][word];
        ItalianLanes quiet = group->quiet[side][word];

        fill_row (self, outer, inner, quiet & results.won, BOARDS_VERDICT_WIN);
        fill_row (self, outer, inner, quiet & results.lost, BOARDS_VERDICT_LOSS);
        fill_row (self, outer, inner, quiet & ~(results.won | results.lost), BOARDS_VERDICT_DRAW);
      }
}

/* Returns FALSE if the tables lack a result. */
static gboolean
solve_group (Solver *self)
{
  ItalianGroup *group = &self->group;
  gboolean exists = (group->men[BOARDS_WHITE] & group->men[BOARDS_BLACK]) == 0;

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK; side++)
    group->results[side] =
        self->results +
        (side * italian_layout_count_groups (group->layout) + group->number) * group->n_words;

  for (guint outer = 0; exists && outer < group->outer.length && !self->cancelled; outer++)
    {
      if (!italian_group_try_exits (group, outer))
        return FALSE;
      poll_progress (self, group->inner.length, EXITS_SHARE * outer / group->outer.length);
    }

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK && !self->cancelled; side++)
    {
      if (exists && group->has_lane_king)
        attack (self, side);
      write_row (self, side, ITALIAN_RUNS_DISTANCES);
    }

  for (BoardsSide side = BOARDS_WHITE; side <= BOARDS_BLACK && !self->cancelled; side++)
    {
      if (exists)
        fill_verdicts (self, side);
      write_row (self, side, ITALIAN_RUNS_VERDICTS);
    }

  return TRUE;
}

static gboolean
solve_groups (Solver *self, GError **error)
{
  const ItalianLayout *layout = self->group.layout;
  g_autofree guint32 *white =
      italian_list_subsets (ITALIAN_N_MAN_SQUARES, layout->men[BOARDS_WHITE]);
  g_autofree guint32 *black =
      italian_list_subsets (ITALIAN_N_MAN_SQUARES, layout->men[BOARDS_BLACK]);
  guint n_black = layout->n_men_sets[BOARDS_BLACK];

  for (guint number = 0; number < italian_layout_count_groups (layout) && !self->cancelled;
       number++)
    {
      self->group.number = number;
      self->group.men[BOARDS_WHITE] = white[number / n_black]
                                      << (ITALIAN_N_SQUARES - ITALIAN_N_MAN_SQUARES);
      self->group.men[BOARDS_BLACK] = black[n_black - 1 - number % n_black];

      if (!solve_group (self))
        {
          g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_BAD_FILE,
                               _ ("A file of the endgame tables was damaged while they were being "
                                  "made. Try again."));
          return FALSE;
        }
    }

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}

gboolean
italian_solve_slice (const ItalianTables *tables,
                     const ItalianLayout *layout,
                     ItalianSliceWriter *writer,
                     _Atomic double *fraction,
                     GCancellable *cancellable,
                     GError **error)
{
  Solver self = { { layout, tables }, writer, fraction, cancellable };
  gboolean solved = FALSE;

  if (allocate (&self))
    solved = solve_groups (&self, error);
  else
    italian_set_memory_error (error);

  solver_clear (&self);
  return solved;
}
