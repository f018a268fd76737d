/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-italian-book.h"

#include <string.h>

#include "boards-italian-data.h"
#include "boards-italian-hub.h"

/* After a heading, each line of the book is a position and its moves, in Hub's notation. It is
 * small enough to search as it is. */
void
italian_book_list_moves (const ItalianBoard *board, ItalianMoves *moves)
{
  g_autofree char *position = italian_hub_format_board (board);
  const char *found = strstr (italian_get_data ("book.txt", NULL), position);
  g_autofree char *line = NULL;
  g_auto (GStrv) words = NULL;

  moves->length = 0;
  if (found == NULL)
    return;

  line = g_strndup (found, strcspn (found, "\n"));
  words = g_strsplit (line, " ", -1);
  for (guint i = 1; words[i] != NULL; i++)
    if (italian_hub_parse_move (board, words[i], &moves->moves[moves->length]))
      moves->length++;
}
