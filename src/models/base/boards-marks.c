/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-marks.h"

void
boards_marks_add_arrow (BoardsMarks *self, const BoardsPath *path, BoardsArrowKind kind)
{
  if (self->n_arrows < BOARDS_MAX_ARROWS && path->length >= 2)
    self->arrows[self->n_arrows++] = (BoardsArrow){ *path, kind };
}

void
boards_marks_add_shape (BoardsMarks *self, const BoardsShape *shape)
{
  const BoardsPath path = { shape->from == shape->to ? 1 : 2, { shape->from, shape->to } };

  if (self->n_arrows < BOARDS_MAX_ARROWS)
    self->arrows[self->n_arrows++] =
        (BoardsArrow){ path, (BoardsArrowKind) (BOARDS_ARROW_GREEN + shape->color) };
}

void
boards_marks_add_comment (BoardsMarks *self, BoardsRules *rules, const char *comment)
{
  g_autoptr (GArray) shapes = boards_comment_dup_shapes (comment, rules);

  for (guint i = 0; i < MIN (shapes->len, BOARDS_MAX_SHAPES); i++)
    boards_marks_add_shape (self, &g_array_index (shapes, BoardsShape, i));
}

void
boards_marks_add_path (BoardsMarks *self, const BoardsPath *path, BoardsMark mark)
{
  for (guint i = 0; i < path->length; i++)
    self->squares[mark] |= boards_square_bit (path->squares[i]);
}
