/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-retrograde.h"

#include <string.h>

#include "boards-italian-room.h"
#include "boards-italian-tables-private.h"

/* Only kings' moves are reversible, and they change neither the material nor how far the men have
 * advanced. So the positions that agree in both, with either side to move, form a group that
 * depends only on itself and on groups that are solved already. Within a group the results
 * propagate backwards from the positions that are decided at once, one ply at a time. */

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
} Generator;

/* Steps through the subsets of `available` that have a given number of squares. */
typedef struct
{
  ItalianSet available;
  ItalianSet set;
  gboolean valid;
} Subsets;

static ItalianSet
lowest_squares (ItalianSet available, guint count)
{
  ItalianSet rest = available;

  while (count-- > 0)
    rest &= rest - 1;

  return available ^ rest;
}

static Subsets
first_subset (ItalianSet available, guint count)
{
  return (Subsets){ available, lowest_squares (available, count), TRUE };
}

/* Carries the lowest run of squares one place up, and moves the rest of the run to the bottom. */
ITALIAN_INLINE void
next_subset (Subsets *subsets)
{
  ItalianSet set = subsets->set;
  ItalianSet carried = ((set | ~subsets->available) + (set & -set)) & subsets->available;

  subsets->valid = (carried & ~set) != 0;
  subsets->set = carried | lowest_squares (subsets->available,
                                           italian_set_count (set) - italian_set_count (carried));
}

static void
decide (Generator *generator, const ItalianBoard *board, guint8 *entry, guint8 value)
{
  *entry = value;
  g_array_append_vals (generator->decided[value / 2], board, 1);
}

/* Looks at the moves that leave the group. */
ITALIAN_INLINE void
init_position (Generator *generator, const ItalianBoard *board)
{
  guint8 *entry = italian_tables_locate (generator->tables, board);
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

      reply = italian_tables_solve (generator->tables, &next).verdict;
      if (reply == BOARDS_VERDICT_LOSS)
        {
          decide (generator, board, entry, ITALIAN_VALUE_WIN (1));
          return;
        }
      can_draw |= reply == BOARDS_VERDICT_DRAW;
    }

  if (can_draw)
    return;

  if (n_reversible == 0)
    decide (generator, board, entry, ITALIAN_VALUE_LOSS (list.length > 0 ? 1 : 0));
  else
    {
      *entry = VALUE_PENDING + n_reversible;
      g_ptr_array_add (generator->pending, entry);
    }
}

static void
poll_progress (Generator *generator)
{
  double fraction = (double) generator->n_done / (double) generator->n_total;

  generator->cancelled = g_cancellable_is_cancelled (generator->cancellable);
  if (generator->progress != NULL && fraction >= generator->reported + PROGRESS_STEP)
    {
      generator->reported = fraction;
      generator->progress (fraction, generator->progress_data);
    }
}

ITALIAN_HOT static void
place_kings (Generator *generator,
             const ItalianMaterial *material,
             ItalianSet own_men,
             ItalianSet other_men)
{
  ItalianSet available = ITALIAN_ALL_SQUARES ^ own_men ^ other_men;

  for (Subsets own = first_subset (available, material->own_kings);
       own.valid && !generator->cancelled; next_subset (&own))
    for (Subsets other = first_subset (available ^ own.set, material->other_kings); other.valid;
         next_subset (&other))
      {
        ItalianBoard board = { own_men | own.set, other_men | other.set, own.set | other.set,
                               BOARDS_WHITE };

        init_position (generator, &board);
        if (++generator->n_done % POSITIONS_BETWEEN_CHECKS == 0)
          poll_progress (generator);
      }
}

ITALIAN_HOT static void
place_men (Generator *generator, const ItalianMaterial *material, guint advance)
{
  for (Subsets own = first_subset (ITALIAN_ALL_SQUARES ^ ITALIAN_TOP_ROW, material->own_men);
       own.valid; next_subset (&own))
    for (Subsets other = first_subset (ITALIAN_ALL_SQUARES & ~(ITALIAN_BOTTOM_ROW | own.set),
                                       material->other_men);
         other.valid; next_subset (&other))
      if (italian_set_advance (own.set) + italian_set_advance (italian_set_rotate (other.set)) ==
          advance)
        place_kings (generator, material, own.set, other.set);
}

/* Passes the result of `board` on to each position that a king's move leads to it from. */
ITALIAN_HOT static void
propagate_back (Generator *generator, const ItalianBoard *board, guint distance)
{
  gboolean lost =
      *italian_tables_locate (generator->tables, board) == ITALIAN_VALUE_LOSS (distance);
  ItalianBoard before = italian_board_shift (board, 0, 0, 0);
  ItalianMoves list;

  italian_board_list_steps (&before, &list);
  for (guint i = 0; i < list.length; i++)
    {
      ItalianSet step = italian_set_of (italian_move_from (list.moves[i])) |
                        italian_set_of (italian_move_to (list.moves[i]));
      ItalianBoard earlier = { before.own ^ step, before.other, before.kings ^ step, before.turn };
      guint8 *entry;

      if ((before.kings & step) == 0 || italian_board_must_capture (&earlier))
        continue;

      entry = italian_tables_locate (generator->tables, &earlier);
      if (lost && (*entry == ITALIAN_VALUE_DRAW || *entry > VALUE_PENDING))
        decide (generator, &earlier, entry, ITALIAN_VALUE_WIN (distance + 1));
      else if (*entry > VALUE_PENDING && --*entry == VALUE_PENDING)
        decide (generator, &earlier, entry, ITALIAN_VALUE_LOSS (distance + 1));
    }
}

static void
finish_group (Generator *generator)
{
  for (guint distance = 0; distance <= ITALIAN_DRAW_PLIES; distance++)
    {
      GArray *boards = generator->decided[distance];

      for (guint i = 0; distance < ITALIAN_DRAW_PLIES && i < boards->len && !generator->cancelled;
           i++)
        {
          propagate_back (generator, &g_array_index (boards, ItalianBoard, i), distance);
          if (i % POSITIONS_BETWEEN_CHECKS == 0)
            poll_progress (generator);
        }

      g_free (g_array_steal (boards, NULL));
    }

  for (guint i = 0; i < generator->pending->len; i++)
    {
      guint8 *entry = generator->pending->pdata[i];

      if (*entry > VALUE_PENDING)
        *entry = ITALIAN_VALUE_DRAW;
    }
  g_ptr_array_set_size (generator->pending, 0);
}

/* Solves a material together with its mirror image, when the first of the two comes up. */
static void
solve_material (Generator *generator, const ItalianMaterial *material)
{
  ItalianMaterial mirror = { material->other_men, material->other_kings, material->own_men,
                             material->own_kings };
  int order = memcmp (material, &mirror, sizeof mirror);
  guint n_men = material->own_men + material->other_men;

  for (int advance = (int) n_men * MAX_ADVANCE_OF_A_MAN;
       order <= 0 && advance >= 0 && !generator->cancelled; advance--)
    {
      place_men (generator, material, advance);
      if (order != 0)
        place_men (generator, &mirror, advance);
      finish_group (generator);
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
  Generator generator = { tables, { NULL }, pending, progress, progress_data, cancellable };

  if (tables == NULL)
    {
      italian_set_memory_error (error);
      return FALSE;
    }

  for (guint i = 0; i < materials->len; i++)
    generator.n_total += italian_material_get_size (&g_array_index (materials, ItalianMaterial, i));
  for (guint i = 0; i < G_N_ELEMENTS (generator.decided); i++)
    generator.decided[i] = g_array_new (FALSE, FALSE, sizeof (ItalianBoard));

  for (guint i = 0; i < materials->len; i++)
    solve_material (&generator, &g_array_index (materials, ItalianMaterial, i));

  for (guint i = 0; i < G_N_ELEMENTS (generator.decided); i++)
    g_array_unref (generator.decided[i]);

  if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !italian_tables_save (tables, path, error))
    return FALSE;

  if (progress != NULL)
    progress (1, progress_data);
  return TRUE;
}
