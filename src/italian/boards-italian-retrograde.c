/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "boards-italian-retrograde.h"

#include <glib/gi18n-lib.h>

#include "boards-error.h"
#include "boards-italian-tables-private.h"

/* Kings' moves are the only ones that can be taken back, and they change neither the material nor
 * how far the men have come. So the positions that agree in both, with either side to move, form a
 * group that depends only on itself and on groups that are solved already. Within a group the
 * results spread backwards from the positions that are decided at once, one ply at a time. */

#define MAX_ADVANCE_OF_A_MAN 6
#define POSITIONS_BETWEEN_CHECKS 65536
#define PROGRESS_STEP 0.005

/* While a group is being solved, values above this one count the kings' moves that have yet to be
 * shown to lose. A position that has some other move that does not lose is a draw meanwhile. */
#define VALUE_PENDING ITALIAN_VALUE_LOSS (ITALIAN_DRAW_PLIES)

typedef struct
{
  ItalianTables *tables;
  GArray *decided[ITALIAN_DRAW_PLIES + 1]; /* Of ItalianBoard, by distance */
  GPtrArray *pending;                      /* Values to turn into draws if they stay pending */

  BoardsProgressFunc progress;
  gpointer progress_data;
  GCancellable *cancellable;
  gboolean cancelled;
  gsize n_done, n_total;
  double reported;
} Maker;

/* Steps through the subsets of `room` that have a given number of squares. */
typedef struct
{
  ItalianSet room;
  ItalianSet set;
  gboolean valid;
} Subsets;

static ItalianSet
lowest_squares (ItalianSet room, guint count)
{
  ItalianSet rest = room;

  while (count-- > 0)
    rest &= rest - 1;

  return room ^ rest;
}

static Subsets
first_subset (ItalianSet room, guint count)
{
  return (Subsets){ room, lowest_squares (room, count), TRUE };
}

/* Carries the lowest run of squares one place up, and moves the rest of the run to the bottom. */
ITALIAN_INLINE void
next_subset (Subsets *subsets)
{
  ItalianSet set = subsets->set;
  ItalianSet carried = ((set | ~subsets->room) + (set & -set)) & subsets->room;

  subsets->valid = (carried & ~set) != 0;
  subsets->set = carried | lowest_squares (subsets->room,
                                           italian_set_count (set) - italian_set_count (carried));
}

static void
decide (Maker *maker, const ItalianBoard *board, guint8 *slot, guint8 value)
{
  *slot = value;
  g_array_append_vals (maker->decided[value / 2], board, 1);
}

/* Looks at the moves that leave the group. */
ITALIAN_INLINE void
begin_position (Maker *maker, const ItalianBoard *board)
{
  guint8 *slot = italian_tables_locate (maker->tables, board);
  gboolean can_draw = FALSE;
  guint n_reversible = 0;
  ItalianMoves list;

  italian_board_list_moves (board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianBoard next = italian_board_play (board, list.moves[i]);
      BoardsVerdict reply;

      if (italian_board_is_reversible (board, list.moves[i]))
        {
          n_reversible++;
          continue;
        }

      reply = italian_tables_solve (maker->tables, &next).verdict;
      if (reply == BOARDS_VERDICT_LOSS)
        {
          decide (maker, board, slot, ITALIAN_VALUE_WIN (1));
          return;
        }
      can_draw |= reply == BOARDS_VERDICT_DRAW;
    }

  if (can_draw)
    return;

  if (n_reversible == 0)
    decide (maker, board, slot, ITALIAN_VALUE_LOSS (list.length > 0 ? 1 : 0));
  else
    {
      *slot = VALUE_PENDING + n_reversible;
      g_ptr_array_add (maker->pending, slot);
    }
}

static void
check_in (Maker *maker)
{
  double fraction = (double) maker->n_done / (double) maker->n_total;

  maker->cancelled = g_cancellable_is_cancelled (maker->cancellable);
  if (maker->progress != NULL && fraction >= maker->reported + PROGRESS_STEP)
    {
      maker->reported = fraction;
      maker->progress (fraction, maker->progress_data);
    }
}

ITALIAN_HOT static void
place_kings (Maker *maker,
             const ItalianMaterial *material,
             ItalianSet own_men,
             ItalianSet other_men)
{
  ItalianSet room = ITALIAN_ALL_SQUARES ^ own_men ^ other_men;

  for (Subsets own = first_subset (room, material->own_kings); own.valid && !maker->cancelled;
       next_subset (&own))
    for (Subsets other = first_subset (room ^ own.set, material->other_kings); other.valid;
         next_subset (&other))
      {
        ItalianBoard board = { own_men | own.set, other_men | other.set, own.set | other.set,
                               BOARDS_WHITE };

        begin_position (maker, &board);
        if (++maker->n_done % POSITIONS_BETWEEN_CHECKS == 0)
          check_in (maker);
      }
}

ITALIAN_HOT static void
place_men (Maker *maker, const ItalianMaterial *material, guint advance)
{
  for (Subsets own = first_subset (ITALIAN_ALL_SQUARES ^ ITALIAN_TOP_ROW, material->own_men);
       own.valid; next_subset (&own))
    for (Subsets other = first_subset (ITALIAN_ALL_SQUARES & ~(ITALIAN_BOTTOM_ROW | own.set),
                                       material->other_men);
         other.valid; next_subset (&other))
      if (italian_set_advance (own.set) +
              italian_set_advance (italian_set_turn_round (other.set)) ==
          advance)
        place_kings (maker, material, own.set, other.set);
}

/* Passes the result of `board` on to each position that a king's move leads to it from. */
ITALIAN_HOT static void
spread_back (Maker *maker, const ItalianBoard *board, guint distance)
{
  gboolean lost = *italian_tables_locate (maker->tables, board) == ITALIAN_VALUE_LOSS (distance);
  ItalianBoard before = italian_board_shift (board, 0, 0, 0);
  ItalianMoves list;

  italian_board_list_steps (&before, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianSet step = italian_set_of (italian_move_from (list.moves[i])) |
                        italian_set_of (italian_move_to (list.moves[i]));
      ItalianBoard earlier = { before.own ^ step, before.other, before.kings ^ step, before.turn };
      guint8 *slot;

      if ((before.kings & step) == 0 || italian_board_must_capture (&earlier))
        continue;

      slot = italian_tables_locate (maker->tables, &earlier);
      if (lost && (*slot == ITALIAN_VALUE_DRAW || *slot > VALUE_PENDING))
        decide (maker, &earlier, slot, ITALIAN_VALUE_WIN (distance + 1));
      else if (*slot > VALUE_PENDING && --*slot == VALUE_PENDING)
        decide (maker, &earlier, slot, ITALIAN_VALUE_LOSS (distance + 1));
    }
}

static void
finish_group (Maker *maker)
{
  for (guint distance = 0; distance <= ITALIAN_DRAW_PLIES; distance++)
    {
      GArray *boards = maker->decided[distance];

      for (guint i = 0; distance < ITALIAN_DRAW_PLIES && i < boards->len && !maker->cancelled; i++)
        {
          spread_back (maker, &g_array_index (boards, ItalianBoard, i), distance);
          if (i % POSITIONS_BETWEEN_CHECKS == 0)
            check_in (maker);
        }

      g_free (g_array_steal (boards, NULL));
    }

  for (guint i = 0; i < maker->pending->len; i++)
    {
      guint8 *slot = maker->pending->pdata[i];

      if (*slot > VALUE_PENDING)
        *slot = ITALIAN_VALUE_DRAW;
    }
  g_ptr_array_set_size (maker->pending, 0);
}

/* Solves a material together with its mirror image, when the first of the two comes up. */
static void
solve_material (Maker *maker, const ItalianMaterial *material)
{
  ItalianMaterial mirror = { material->other_men, material->other_kings, material->own_men,
                             material->own_kings };
  int order = memcmp (material, &mirror, sizeof mirror);
  guint n_men = material->own_men + material->other_men;

  for (int advance = (int) n_men * MAX_ADVANCE_OF_A_MAN;
       order <= 0 && advance >= 0 && !maker->cancelled; advance--)
    {
      place_men (maker, material, advance);
      if (order != 0)
        place_men (maker, &mirror, advance);
      finish_group (maker);
    }
}

gboolean
italian_make_tables (const ItalianTables *smaller,
                     const char *path,
                     BoardsProgressFunc progress,
                     gpointer progress_data,
                     GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (GArray) materials = italian_tables_list_materials (smaller);
  g_autoptr (ItalianTables) tables = italian_tables_new_blank (smaller);
  g_autoptr (GPtrArray) pending = g_ptr_array_new ();
  Maker maker = { tables, { NULL }, pending, progress, progress_data, cancellable };

  if (tables == NULL)
    {
      g_set_error_literal (error, BOARDS_ERROR, BOARDS_ERROR_TOO_LARGE,
                           _ ("There is not enough memory. Close other programs and try again."));
      return FALSE;
    }

  for (guint i = 0; i < materials->len; i++)
    maker.n_total += italian_material_get_size (&g_array_index (materials, ItalianMaterial, i));
  for (guint i = 0; i < G_N_ELEMENTS (maker.decided); i++)
    maker.decided[i] = g_array_new (FALSE, FALSE, sizeof (ItalianBoard));

  for (guint i = 0; i < materials->len; i++)
    solve_material (&maker, &g_array_index (materials, ItalianMaterial, i));

  for (guint i = 0; i < G_N_ELEMENTS (maker.decided); i++)
    g_array_unref (maker.decided[i]);

  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !italian_tables_save (tables, path, error))
    return FALSE;

  if (progress != NULL)
    progress (1, progress_data);
  return TRUE;
}
