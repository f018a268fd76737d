/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "boards-italian-tablebase-loader.h"
#include "italian-fixtures.h"
#include "table-check.h"

#define EXIT_SKIP 77

typedef struct
{
  guint64 by_verdict[BOARDS_VERDICT_LOSS + 1];
  guint64 n_faults;
  guint longest;
  BoardsPosition longest_win;
} Totals;

static void
report_fault (Totals *totals, const char *what, const BoardsPosition *position)
{
  g_autofree char *text = boards_rules_format_position (get_rules (), position);

  g_print ("%s: %s\n", what, text);
  totals->n_faults++;
}

static void
play_out (const ItalianTables *tables, const BoardsPosition *position, Totals *totals)
{
  if (!robot_wins (tables, position))
    report_fault (totals, "not won by the Robot", position);
}

/* Returns the number of faults. */
static guint64
check_material (const ItalianTables *tables, const ItalianLayout *layout, GRand *rand, int samples)
{
  g_autofree char *longest = NULL;
  Totals totals = { 0 };

  for (int i = 0; i < samples; i++)
    {
      BoardsPosition position = make_position_of (rand, layout);
      BoardsSolution solution = look_up (tables, &position);

      totals.by_verdict[solution.verdict]++;
      if (!follows_from_successors (tables, &position))
        report_fault (&totals, "does not follow from its successors", &position);

      if (solution.verdict == BOARDS_VERDICT_WIN && solution.distance > totals.longest)
        {
          totals.longest = solution.distance;
          totals.longest_win = position;
          play_out (tables, &position, &totals);
        }
    }

  longest = boards_rules_format_position (get_rules (), &totals.longest_win);
  g_print ("%um%uk-%um%uk\t%.1f%% drawn\tlongest win %u\t%s\n", layout->men[BOARDS_WHITE],
           layout->kings[BOARDS_WHITE], layout->men[BOARDS_BLACK], layout->kings[BOARDS_BLACK],
           100.0 * (double) totals.by_verdict[BOARDS_VERDICT_DRAW] / samples, totals.longest,
           longest);

  return totals.n_faults;
}

/* Checks random positions of every material in the user's six-piece tables. The Robot also plays
 * out each win that is the longest of its material so far. */
int
main (int argc, char **argv)
{
  int samples = 100000, seed = 1;
  const GOptionEntry options[] = {
    { "samples", 0, 0, G_OPTION_ARG_INT, &samples, "Positions of each material", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Chooses the positions", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (ItalianSliceSet) slices = italian_slice_set_new ("", ITALIAN_SLICE_PIECES);
  const GArray *layouts = italian_slice_set_get_layouts (slices);
  g_autoptr (GRand) rand = NULL;
  ItalianTablebaseLoader *loader;
  const ItalianTables *tables;
  guint64 n_faults = 0;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc > 1 || samples < 1)
    {
      g_printerr ("Usage: check-tables [--samples=N] [--seed=N]\n");
      return EXIT_FAILURE;
    }

  if (!italian_tablebase_loader_has_extra (ITALIAN_SLICE_PIECES))
    {
      g_print ("Skipped: run “boards-cli tables --pieces 6” first.\n");
      return EXIT_SKIP;
    }

  rand = g_rand_new_with_seed (seed);
  loader = italian_tablebase_loader_new ();
  tables = italian_tablebase_loader_get_tables (loader, TRUE, NULL);
  for (guint i = 0; i < layouts->len; i++)
    n_faults += check_material (tables, &g_array_index (layouts, ItalianLayout, i), rand, samples);
  italian_tablebase_loader_free (loader);

  g_print ("%" G_GUINT64_FORMAT " positions, %" G_GUINT64_FORMAT " faults\n",
           (guint64) samples * layouts->len, n_faults);
  return n_faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
