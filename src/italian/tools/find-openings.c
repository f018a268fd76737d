/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "openings.h"
#include "workshop.h"

/* Lists the three-move openings after which neither side stands much better. */

#define HASH_SIZE (1 << 22)
#define N_PLIES 3
#define LARGEST_LEAD 20

int
main (int argc, char **argv)
{
  int nodes = 200000;
  const GOptionEntry options[] = {
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for an opening", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Workshop) shop = workshop_new (argv, "Finds balanced openings.", options, HASH_SIZE);
  g_autoptr (GString) text = g_string_new ("/* Made by tools/find-openings.c. */\n");
  g_autoptr (GArray) openings = list_openings (N_PLIES);

  for (guint i = 0; i < openings->len; i++)
    {
      const Opening *opening = &g_array_index (openings, Opening, i);
      ItalianThought thought;

      workshop_think_afresh (shop, &opening->board, nodes, 1, &thought);
      if (ABS (thought.lines[0].score) > LARGEST_LEAD)
        continue;

      g_string_append_c (text, '"');
      workshop_append_moves (shop, text, italian_board_start (), opening->moves, opening->length);
      g_string_append (text, "\",\n");
    }

  return workshop_save (shop, text->str, text->len);
}
