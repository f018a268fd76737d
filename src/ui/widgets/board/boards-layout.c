/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-layout.h"

#include <math.h>

/* The width of the frame, in squares */
#define PLAIN_FRAME 0.14
#define LETTERED_FRAME 0.34

/* Larger coordinates would leave too little of the board, or of a piece. */
#define MAX_TEXT_SCALE 2
#define MAX_NUMBER_SIZE 0.4 /* In squares */

void
boards_layout_fit (BoardsLayout *self, int width, int height)
{
  boards_layout_fit_scaled (self, width, height, 1);
}

void
boards_layout_fit_scaled (BoardsLayout *self, int width, int height, double scale)
{
  gboolean lettered = self->coordinates && self->rules != NULL &&
                      boards_rules_get_info (self->rules)->labels == BOARDS_LABELS_EDGES;
  double text_scale = CLAMP (self->text_scale, 1, MAX_TEXT_SCALE);
  double frame = lettered ? LETTERED_FRAME * text_scale : PLAIN_FRAME;

  /* In pixels of the screen */
  double size = floor (MIN (width, height) * scale);
  double square = MAX (1, floor (size / (BOARDS_SIZE + 2 * frame)));

  self->square = square / scale;
  self->frame = MAX (0, floor ((size - BOARDS_SIZE * square) / 2)) / scale;
  self->x = floor ((width * scale - BOARDS_SIZE * square) / 2) / scale;
  self->y = floor ((height * scale - BOARDS_SIZE * square) / 2) / scale;

  if (lettered)
    self->font_size = MIN (self->frame * 0.75, (self->square * 0.26 + 2) * text_scale);
  else
    self->font_size = MIN (self->square * MAX_NUMBER_SIZE, (self->square * 0.11 + 5) * text_scale);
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
  float size = BOARDS_SIZE * self->square + 2 * self->frame;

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
