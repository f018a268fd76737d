/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "openings.h"

#include "boards-italian-hub.h"

static void
collect (GArray *openings, GHashTable *seen, const Opening *opening, guint n_plies)
{
  ItalianMoves list;

  if (opening->length == n_plies)
    {
      if (g_hash_table_add (seen, italian_hub_format_board (&opening->board)))
        g_array_append_vals (openings, opening, 1);
      return;
    }

  italian_board_list_moves (&opening->board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      Opening longer = *opening;

      longer.moves[longer.length++] = list.moves[i];
      longer.board = italian_board_play (&opening->board, list.moves[i]);
      collect (openings, seen, &longer, n_plies);
    }
}

GArray *
list_openings (guint n_plies)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *openings = g_array_new (FALSE, FALSE, sizeof (Opening));

  collect (openings, seen, &(Opening){ .board = italian_board_start () },
           MIN (n_plies, OPENING_MAX_PLIES));
  return openings;
}
