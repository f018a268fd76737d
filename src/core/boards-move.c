/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move.h"

#include <string.h>

gboolean
boards_path_append (BoardsPath *path, BoardsSquare square)
{
  if (path->length == BOARDS_MAX_PATH)
    return FALSE;

  path->squares[path->length++] = square;
  return TRUE;
}

gboolean
boards_path_has_prefix (const BoardsPath *path, const BoardsPath *prefix)
{
  return prefix->length <= path->length &&
         memcmp (path->squares, prefix->squares, prefix->length) == 0;
}

gboolean
boards_path_fits (const BoardsPath *path, const BoardsPath *outline)
{
  guint found = 1;

  if (outline->length < 2 || boards_path_first (path) != boards_path_first (outline) ||
      boards_path_last (path) != boards_path_last (outline))
    return FALSE;

  for (guint i = 1; i + 1 < path->length && found + 1 < outline->length; i++)
    if (path->squares[i] == outline->squares[found])
      found++;

  return found + 1 == outline->length;
}

gboolean
boards_move_equal (const BoardsMove *a, const BoardsMove *b)
{
  return a->path.length == b->path.length && boards_path_has_prefix (&a->path, &b->path);
}

void
boards_move_list_append (BoardsMoveList *list, const BoardsMove *move)
{
  g_return_if_fail (list->length < BOARDS_MAX_MOVES);

  list->moves[list->length++] = *move;
}

gboolean
boards_move_list_contains (const BoardsMoveList *list, const BoardsMove *move)
{
  for (guint i = 0; i < list->length; i++)
    if (boards_move_equal (&list->moves[i], move))
      return TRUE;

  return FALSE;
}

BoardsSquareSet
boards_move_list_get_origins (const BoardsMoveList *list)
{
  BoardsSquareSet origins = 0;

  for (guint i = 0; i < list->length; i++)
    origins |= boards_square_bit (boards_path_first (&list->moves[i].path));

  return origins;
}
