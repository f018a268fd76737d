/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-game-info.h"

G_BEGIN_DECLS

#define ITALIAN_N_LEVELS 6

extern const BoardsGameInfo boards_italian_info;

G_END_DECLS
