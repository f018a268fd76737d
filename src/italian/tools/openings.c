/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "openings.h"

#include "boards-italian-hub.h"
#include "boards-italian-rules.h"
#include "boards-opening.h"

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

/* `name` is that of a legal move. */
static void
add_named_move (Opening *opening, BoardsRules *rules, const char *name)
{
  BoardsPosition position;
  ItalianMoves list;

  italian_board_to_position (&opening->board, &position);
  italian_board_list_moves (&opening->board, &list);
  for (guint i = 0; i < list.length; i++)
    {
      g_autofree char *text = NULL;
      BoardsMove move;

      italian_move_expand (list.moves[i], position.turn, &move);
      text = boards_rules_format_move (rules, &position, &move, BOARDS_NOTATION_FULL);
      if (g_str_equal (text, name))
        {
          opening->moves[opening->length++] = list.moves[i];
          opening->board = italian_board_play (&opening->board, list.moves[i]);
          return;
        }
    }

  g_assert_not_reached ();
}

GArray *
list_numbered_openings (void)
{
  g_autoptr (BoardsRules) rules = boards_italian_rules_new ();
  GArray *openings = g_array_new (FALSE, FALSE, sizeof (Opening));

  for (guint number = 1; number <= boards_opening_count (rules); number++)
    {
      g_auto (GStrv) names = g_strsplit (boards_opening_lookup (rules, number)->moves, " ", -1);
      Opening opening = { .board = italian_board_start () };

      for (guint i = 0; names[i] != NULL; i++)
        add_named_move (&opening, rules, names[i]);
      g_array_append_val (openings, opening);
    }

  return openings;
}
