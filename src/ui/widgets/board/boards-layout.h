/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "boards-rules.h"
#include "boards-theme.h"

G_BEGIN_DECLS

/* How a board looks when it is empty, and where its squares lie. */
typedef struct
{
  BoardsRules *rules;
  const BoardsTheme *theme;
  gboolean flipped; /* Whether Black is at the bottom */
  gboolean coordinates;
  double text_scale; /* How much larger than usual the user's text is */

  /* Set by boards_layout_fit(). Times the scale they are whole, so that every edge is sharp. */
  float x; /* Of the top left square */
  float y;
  float square;
  float frame;

  float font_size; /* Of the coordinates, also set by boards_layout_fit() */
} BoardsLayout;

/* Makes the board as large as fits, and centres it. */
void boards_layout_fit (BoardsLayout *self, int width, int height);

/* The same on a screen with `scale` pixels to each unit. */
void boards_layout_fit_scaled (BoardsLayout *self, int width, int height, double scale);

/* Turns a square into its place on the screen, counted in the same way, and back. */
BoardsSquare boards_layout_turn (const BoardsLayout *self, BoardsSquare square);

graphene_point_t boards_layout_get_centre (const BoardsLayout *self, BoardsSquare square);

/* The board with its frame. */
graphene_rect_t boards_layout_get_bounds (const BoardsLayout *self);

/* The square at a point, or BOARDS_NO_SQUARE. */
BoardsSquare boards_layout_pick (const BoardsLayout *self, double x, double y);

G_END_DECLS
