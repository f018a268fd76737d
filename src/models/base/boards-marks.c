/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-marks.h"

void
boards_marks_add_arrow (BoardsMarks *self, const BoardsPath *path, BoardsArrowKind kind)
{
  if (self->n_arrows < BOARDS_MAX_ARROWS && path->length >= 2)
    self->arrows[self->n_arrows++] = (BoardsArrow){ *path, kind };
}

void
boards_marks_add_path (BoardsMarks *self, const BoardsPath *path, BoardsMark mark)
{
  for (guint i = 0; i < path->length; i++)
    self->squares[mark] |= boards_square_bit (path->squares[i]);
}
