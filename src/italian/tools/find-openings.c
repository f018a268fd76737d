/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "openings.h"
#include "tool.h"

/* Lists the three-move openings after which neither side stands much better. */

#define HASH_SIZE (1 << 22)
#define N_PLIES 3
#define MAX_LEAD 20

int
main (int argc, char **argv)
{
  int nodes = 200000;
  const GOptionEntry options[] = {
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for an opening", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool = tool_new (argv, "Finds balanced openings.", options, HASH_SIZE);
  g_autoptr (GString) text = g_string_new ("/* Made by tools/find-openings.c. */\n");
  g_autoptr (GArray) openings = list_openings (N_PLIES);

  for (guint i = 0; i < openings->len; i++)
    {
      const Opening *opening = &g_array_index (openings, Opening, i);
      ItalianSearchResult result;

      tool_think_from_board (tool, &opening->board, nodes, 1, &result);
      if (ABS (result.lines[0].score) > MAX_LEAD)
        continue;

      g_string_append_c (text, '"');
      tool_append_moves (tool, text, italian_board_start (), opening->moves, opening->length);
      g_string_append (text, "\",\n");
    }

  return tool_save (tool, text->str, text->len);
}
