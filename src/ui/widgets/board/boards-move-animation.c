/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "boards-move-animation.h"

#include <adwaita.h>
#include <math.h>

#define GLIDE_MS 240
#define HOP_MS 340

/* At the top of a hop, in squares */
#define HOP_HEIGHT 0.42
#define HOP_ZOOM 0.18

static gboolean
hops (const BoardsMoveAnimation *self, BoardsRules *rules)
{
  const BoardsMove *move = &self->move;
  BoardsPiece piece = self->before.squares[boards_path_first (&move->path)];
  gboolean jumps_over = move->n_captured > 0 && move->captured[0] != move->path.squares[1];

  return jumps_over || boards_game_info_get_piece (boards_rules_get_info (rules), piece)->hops;
}

guint
boards_move_animation_get_duration (const BoardsMoveAnimation *self, BoardsRules *rules)
{
  guint n_steps = self->move.path.length - 1 - self->first_step;

  return self->wait_ms + n_steps * (hops (self, rules) ? HOP_MS : GLIDE_MS);
}

void
boards_move_animation_paint (const BoardsMoveAnimation *self,
                             const BoardsCanvas *canvas,
                             const BoardsLayout *layout,
                             double time_ms)
{
  const BoardsMove *move = &self->move;
  gboolean hopping = hops (self, layout->rules);
  double steps =
      self->first_step + MAX (time_ms - self->wait_ms, 0) / (hopping ? HOP_MS : GLIDE_MS);
  guint step = MIN ((guint) steps, move->path.length - 2u);
  double progress = adw_easing_ease (ADW_EASE_IN_OUT_QUAD, MIN (steps - step, 1));
  double height = hopping ? sin (progress * G_PI) : 0;
  graphene_point_t from = boards_layout_get_centre (layout, move->path.squares[step]);
  graphene_point_t to = boards_layout_get_centre (layout, move->path.squares[step + 1]);
  BoardsPosition stationary = self->before;
  BoardsMarks marks = {
    .squares = { [BOARDS_MARK_STAR] = self->stars, [BOARDS_MARK_CROWN] = self->crowns }
  };
  graphene_point_t centre;

  stationary.squares[boards_path_first (&move->path)] = BOARDS_NO_PIECE;
  for (guint i = 0; i < move->n_captured && i <= step; i++)
    stationary.squares[move->captured[i]] = BOARDS_NO_PIECE;

  if (time_ms >= self->wait_ms)
    boards_marks_add_path (&marks, &move->path, BOARDS_MARK_LAST_MOVE);
  boards_paint_position (canvas, layout, &stationary, &marks);

  /* The captured piece fades during the second half of the step. */
  if (step < move->n_captured)
    {
      double left = MIN (1, 2 * (1 - progress));

      boards_paint_piece (canvas, layout, self->before.squares[move->captured[step]],
                          boards_layout_get_centre (layout, move->captured[step]), 0.7 + 0.3 * left,
                          left);
    }

  graphene_point_interpolate (&from, &to, progress, &centre);
  centre.y -= height * HOP_HEIGHT * layout->square;
  boards_paint_piece (canvas, layout, self->before.squares[boards_path_first (&move->path)], centre,
                      1 + height * HOP_ZOOM, 1);
}
