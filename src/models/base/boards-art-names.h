/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

/* The name of the drawing of a piece, or of the piece that stands for a side. The caller frees it.
 */
char *boards_art_name_piece (BoardsRules *rules, BoardsPiece piece);
char *boards_art_name_side (BoardsRules *rules, BoardsSide side);

typedef enum
{
  BOARDS_MOOD_CALM,
  BOARDS_MOOD_THINKING,
  BOARDS_MOOD_PLEASED,
  BOARDS_MOOD_GLAD, /* For a person who has beaten it */
  BOARDS_N_MOODS
} BoardsMood;

/* The same for a Robot's face. */
char *boards_art_name_robot (const BoardsLevel *level, BoardsMood mood);

G_END_DECLS
