/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-painter.h"

G_BEGIN_DECLS

/* A move as it is animated. */
typedef struct
{
  BoardsPosition before;
  BoardsMove move;
  guint first_step;      /* The steps before this one have been shown already */
  guint wait_ms;         /* A pause before the piece starts to move */
  BoardsSquareSet stars; /* The marks of a lesson that stay in view during the move */
  BoardsSquareSet crowns;
} BoardsMoveAnimation;

/* In milliseconds. */
guint boards_move_animation_get_duration (const BoardsMoveAnimation *self, BoardsRules *rules);

/* Paints the pieces as they are `time_ms` into the animation. */
void boards_move_animation_paint (const BoardsMoveAnimation *self,
                                  const BoardsCanvas *canvas,
                                  const BoardsLayout *layout,
                                  double time_ms);

G_END_DECLS
