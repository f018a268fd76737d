/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-position.h"

#include <string.h>

gboolean
boards_position_same (const BoardsPosition *a, const BoardsPosition *b)
{
  return a->turn == b->turn && memcmp (a->squares, b->squares, sizeof a->squares) == 0;
}
