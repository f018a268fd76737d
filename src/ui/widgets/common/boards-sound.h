/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  BOARDS_SOUND_MOVE,
  BOARDS_SOUND_CAPTURE,
  BOARDS_SOUND_CROWN,
  BOARDS_SOUND_REFUSE,
  BOARDS_SOUND_WIN,
  BOARDS_SOUND_END,
  BOARDS_N_SOUNDS
} BoardsSound;

/* Does nothing if sounds are turned off, or if the computer cannot play them. */
void boards_sound_play (BoardsSound sound);

G_END_DECLS
