/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-solution-tree.h"

static const BoardsNode *
choose_reply (const BoardsNode *move, guint defence)
{
  const BoardsNode *reply = move->next;

  for (guint i = 0; reply != NULL && i < defence; i++)
    reply = reply->alternative != NULL ? reply->alternative : move->next;

  return reply;
}

BoardsLine
boards_solution_tree_follow (const BoardsNode *node, guint defence)
{
  BoardsLine line = { 0 };

  while (node != NULL && line.n_moves < BOARDS_MAX_LINE)
    {
      line.moves[line.n_moves++] = node->move;
      node = line.n_moves % 2 == 1 ? choose_reply (node, defence) : node->next;
    }

  return line;
}
