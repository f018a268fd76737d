/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-feedback.h"

G_BEGIN_DECLS

/* Does nothing if sounds are turned off, or if the computer cannot play them. */
void boards_sound_play (BoardsSound sound);

G_END_DECLS
