/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-layout.h"

/* The width of the frame, in squares */
#define PLAIN_FRAME 0.14
#define LETTERED_FRAME 0.34

void
boards_layout_fit (BoardsLayout *self, int width, int height)
{
  gboolean lettered = self->coordinates && self->rules != NULL &&
                      boards_rules_get_info (self->rules)->labels == BOARDS_LABELS_EDGES;
  int size = MIN (width, height);

  self->square =
      MAX (1, (int) (size / (BOARDS_SIZE + 2 * (lettered ? LETTERED_FRAME : PLAIN_FRAME))));
  self->frame = MAX (0, (size - BOARDS_SIZE * self->square) / 2);
  self->x = (width - BOARDS_SIZE * self->square) / 2;
  self->y = (height - BOARDS_SIZE * self->square) / 2;
}

BoardsSquare
boards_layout_turn (const BoardsLayout *self, BoardsSquare square)
{
  return self->flipped ? BOARDS_N_SQUARES - 1 - square : square;
}

graphene_point_t
boards_layout_get_centre (const BoardsLayout *self, BoardsSquare square)
{
  BoardsSquare place = boards_layout_turn (self, square);

  return GRAPHENE_POINT_INIT (self->x + (boards_square_column (place) + 0.5f) * self->square,
                              self->y + (boards_square_row (place) + 0.5f) * self->square);
}

graphene_rect_t
boards_layout_get_bounds (const BoardsLayout *self)
{
  int size = BOARDS_SIZE * self->square + 2 * self->frame;

  return GRAPHENE_RECT_INIT (self->x - self->frame, self->y - self->frame, size, size);
}

BoardsSquare
boards_layout_pick (const BoardsLayout *self, double x, double y)
{
  double column = (x - self->x) / self->square;
  double row = (y - self->y) / self->square;

  if (!(column >= 0 && column < BOARDS_SIZE && row >= 0 && row < BOARDS_SIZE))
    return BOARDS_NO_SQUARE;

  return boards_layout_turn (self, boards_square_at ((guint) column, (guint) row));
}
