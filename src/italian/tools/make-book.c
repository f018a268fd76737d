/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-hub.h"
#include "tool.h"

/* Makes the opening book, breadth first. It answers every first move of either side, and from
 * there on follows only the moves that it would play itself. */

#define HASH_SIZE (1 << 24)
#define N_CANDIDATES 3
#define MAX_SCORE_LOSS 8
#define PLIES_WITH_EVERY_MOVE 2

typedef struct
{
  ItalianBoard board;
  guint ply;
} Entry;

static void
enqueue (GArray *queue, GHashTable *seen, const Entry *parent, ItalianMove move)
{
  Entry entry = { italian_board_play (&parent->board, move), parent->ply + 1 };

  if (g_hash_table_add (seen, italian_hub_format_board (&entry.board)))
    g_array_append_val (queue, entry);
}

/* Appends a line to the book, and leaves its moves in `moves`. The game's first move has all the
 * candidates, so that the Robot always varies it. */
static void
choose_moves (Tool *tool, const Entry *entry, int nodes, GString *book, ItalianMoves *moves)
{
  const ItalianBoard *board = &entry->board;
  g_autofree char *position = italian_hub_format_board (board);
  ItalianSearchResult result;

  tool_think_from_board (tool, board, nodes, N_CANDIDATES, &result);
  g_string_append (book, position);

  moves->length = 0;
  for (guint i = 0; i < result.n_lines; i++)
    if (entry->ply == 0 || result.lines[i].score >= result.lines[0].score - MAX_SCORE_LOSS)
      {
        g_autofree char *name = NULL;
        BoardsMove move;

        moves->moves[moves->length++] = result.lines[i].variation.moves[0];
        italian_move_expand (result.lines[i].variation.moves[0], board->turn, &move);
        name = italian_hub_format_move (&move);
        g_string_append_printf (book, " %s", name);
      }

  g_string_append_c (book, '\n');
}

int
main (int argc, char **argv)
{
  int n_positions = 400, nodes = 400000;
  const GOptionEntry options[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT, &n_positions, "Positions in the book", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes for a position", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (Tool) tool = tool_new (argv, "Makes the opening book.", options, HASH_SIZE);
  g_autoptr (GString) book = g_string_new ("# Made by tools/make-book.c.\n");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_append_vals (queue, &(Entry){ italian_board_start (), 0 }, 1);
  for (guint i = 0; i < queue->len && n_positions > 0; i++)
    {
      Entry entry = g_array_index (queue, Entry, i);
      ItalianMoves legal, chosen;
      const ItalianMoves *followed = &legal;

      italian_board_list_moves (&entry.board, &legal);
      if (legal.length > 1)
        {
          choose_moves (tool, &entry, nodes, book, &chosen);
          followed = entry.ply < PLIES_WITH_EVERY_MOVE ? &legal : &chosen;
          n_positions--;
        }

      for (guint j = 0; j < followed->length; j++)
        enqueue (queue, seen, &entry, followed->moves[j]);
    }

  return tool_save (tool, book->str, book->len);
}
