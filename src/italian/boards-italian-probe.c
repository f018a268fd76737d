/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-probe.h"

#include "boards-italian-moves.h"

G_STATIC_ASSERT (BOARDS_VERDICT_UNKNOWN == ITALIAN_ANY_VALUE);

static const BoardsSolution unknown = { BOARDS_VERDICT_UNKNOWN, 0 };

/* Also tells the colour that the side to move has in the slice. */
ITALIAN_INLINE ItalianSlice *
find_slice (const ItalianSliceSet *slices, const ItalianBoard *board, BoardsSide *turn)
{
  guint men = italian_set_count (board->own & ~board->kings);
  guint kings = italian_set_count (board->own & board->kings);
  guint other_men = italian_set_count (board->other & ~board->kings);
  guint other_kings = italian_set_count (board->other & board->kings);

  *turn = italian_is_stronger_or_equal (men, kings, other_men, other_kings) ? BOARDS_WHITE
                                                                            : BOARDS_BLACK;
  return italian_slice_set_find (slices, men, kings, other_men, other_kings);
}

ITALIAN_HOT static gboolean
has_slice (const ItalianSliceSet *slices, const ItalianBoard *board)
{
  BoardsSide turn;

  return find_slice (slices, board, &turn) != NULL;
}

gboolean
italian_probe_has (const ItalianSliceSet *slices, const ItalianBoard *board)
{
  return has_slice (slices, board);
}

ITALIAN_HOT static guint
read_slice (const ItalianSliceSet *slices, ItalianRunKind kind, const ItalianBoard *board)
{
  BoardsSide turn;
  ItalianSlice *slice = find_slice (slices, board, &turn);
  ItalianBoard turned = *board;

  if (slice == NULL)
    return ITALIAN_ANY_VALUE;

  if (turn != board->turn)
    turned = (ItalianBoard){ italian_set_rotate (board->own), italian_set_rotate (board->other),
                             italian_set_rotate (board->kings), turn };

  return italian_slice_read (slice, kind, &turned);
}

/* The best that a capture or a man's move gives, which is a loss if there is none. */
ITALIAN_HOT static BoardsVerdict
find_best_exit (const ItalianTables *tables, const ItalianBoard *board)
{
  BoardsVerdict best = BOARDS_VERDICT_LOSS;
  ItalianMoves list;

  italian_board_list_moves (board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      BoardsVerdict reply;

      if (italian_board_is_reversible (board, list.moves[i]))
        continue;

      reply = italian_tables_get_verdict (tables, &next);
      if (reply == BOARDS_VERDICT_LOSS)
        return BOARDS_VERDICT_WIN;
      if (reply != BOARDS_VERDICT_WIN && best != BOARDS_VERDICT_UNKNOWN)
        best = reply;
    }

  return best;
}

BoardsVerdict
italian_probe_verdict (const ItalianTables *tables,
                       const ItalianSliceSet *slices,
                       const ItalianBoard *board)
{
  if (!italian_board_must_capture (board))
    return read_slice (slices, ITALIAN_RUNS_VERDICTS, board);

  return has_slice (slices, board) ? find_best_exit (tables, board) : BOARDS_VERDICT_UNKNOWN;
}

static BoardsSolution
measure_win (const ItalianTables *tables, const ItalianSliceSet *slices, const ItalianBoard *board)
{
  BoardsVerdict by_exit = find_best_exit (tables, board);
  guint distance;

  if (by_exit == BOARDS_VERDICT_UNKNOWN)
    return unknown;

  distance = by_exit == BOARDS_VERDICT_WIN ? 1 : read_slice (slices, ITALIAN_RUNS_DISTANCES, board);
  return distance != ITALIAN_ANY_VALUE ? (BoardsSolution){ BOARDS_VERDICT_WIN, distance } : unknown;
}

/* The loser holds out for as long as it can. */
static BoardsSolution
measure_loss (const ItalianTables *tables, const ItalianSliceSet *slices, const ItalianBoard *board)
{
  guint distance = 0;
  ItalianMoves list;

  italian_board_list_moves (board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      BoardsSolution reply = { BOARDS_VERDICT_WIN, 0 };

      if (italian_board_is_reversible (board, list.moves[i]))
        reply = measure_win (tables, slices, &next);
      if (reply.verdict == BOARDS_VERDICT_UNKNOWN)
        return unknown;

      distance = MAX (distance, reply.distance + 1);
    }

  return (BoardsSolution){ BOARDS_VERDICT_LOSS, distance };
}

BoardsSolution
italian_probe_solution (const ItalianTables *tables,
                        const ItalianSliceSet *slices,
                        const ItalianBoard *board)
{
  BoardsVerdict verdict = italian_probe_verdict (tables, slices, board);

  if (verdict == BOARDS_VERDICT_WIN)
    return measure_win (tables, slices, board);
  if (verdict == BOARDS_VERDICT_LOSS)
    return measure_loss (tables, slices, board);

  return (BoardsSolution){ verdict, 0 };
}
