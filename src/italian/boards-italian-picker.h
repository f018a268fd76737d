/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-italian-moves.h"

G_BEGIN_DECLS

/* The order in which the search tries the moves of a position. */

#define ITALIAN_HISTORY_LIMIT 8192
#define ITALIAN_N_FROM_TO_PAIRS (1 << 12) /* The origin and the destination of a move */

/* A step that lets the other side capture is tried later. */
#define ITALIAN_CAPTURE_PENALTY 4000

/* How often each step of one side has been good enough to end a search. */
typedef struct
{
  gint16 scores[ITALIAN_N_FROM_TO_PAIRS];
} ItalianHistory;

typedef struct
{
  const ItalianBoard *board;
  ItalianHistory *history;
  guint first; /* The index of a move that is tried before the others are rated, or none */
  ItalianMoves list;
  int order[BOARDS_MAX_MOVES]; /* A move's priority times BOARDS_MAX_MOVES, plus its index */
} ItalianPicker;

ITALIAN_INLINE void
italian_picker_init (ItalianPicker *self,
                     const ItalianBoard *board,
                     ItalianHistory *history,
                     guint hash_move)
{
  self->board = board;
  self->history = history;
  italian_board_list_moves (board, &self->list);
  self->first = self->list.length == 1 ? 0 : hash_move;
}

ITALIAN_INLINE gint16 *
italian_picker_get_history (const ItalianPicker *self, guint index)
{
  ItalianMove move = self->list.moves[index];

  return &self->history->scores[(move >> ITALIAN_MOVE_FROM_SHIFT) % ITALIAN_N_FROM_TO_PAIRS];
}

/* Fills the order from `place` on. */
ITALIAN_INLINE void
italian_picker_rate (ItalianPicker *self, guint place)
{
  for (guint i = 0; i < self->list.length; i++)
    if (i != self->first)
      {
        ItalianBoard next = italian_board_play (self->board, self->list.moves[i]);
        int priority = *italian_picker_get_history (self, i) -
                       ITALIAN_CAPTURE_PENALTY * italian_board_must_capture (&next);

        self->order[place++] = priority * BOARDS_MAX_MOVES + (int) i;
      }
}

/* These two are for a move that has been picked. */
ITALIAN_INLINE guint
italian_picker_get_index (const ItalianPicker *self, guint nth)
{
  return (guint) self->order[nth] % BOARDS_MAX_MOVES;
}

ITALIAN_INLINE int
italian_picker_get_priority (const ItalianPicker *self, guint nth)
{
  return self->order[nth] / BOARDS_MAX_MOVES;
}

/* Returns the index of the move to try next, for `nth` from 0 up. It sorts one place at a time,
 * since most positions need only their first move. */
ITALIAN_INLINE guint
italian_picker_pick (ItalianPicker *self, guint nth)
{
  guint n_unrated = self->first < self->list.length;
  int best;

  if (nth < n_unrated)
    {
      self->order[0] = (int) self->first;
      return self->first;
    }
  if (nth == n_unrated)
    italian_picker_rate (self, nth);

  best = self->order[nth];
  for (guint i = nth + 1; i < self->list.length; i++)
    {
      int other = self->order[i];

      self->order[i] = MIN (best, other);
      best = MAX (best, other);
    }
  self->order[nth] = best;

  return italian_picker_get_index (self, nth);
}

/* The step picked as `nth` was good enough, and those before it were not. */
ITALIAN_INLINE void
italian_picker_reward (const ItalianPicker *self, guint nth, int depth)
{
  int bonus = MIN (32 * depth + 64, 1024);

  for (guint i = 0; i <= nth; i++)
    {
      gint16 *score = italian_picker_get_history (self, italian_picker_get_index (self, i));

      *score += (i == nth ? bonus : -bonus) - *score * bonus / ITALIAN_HISTORY_LIMIT;
    }
}

G_END_DECLS
