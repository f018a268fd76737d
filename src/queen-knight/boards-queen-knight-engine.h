/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-engine.h"

G_BEGIN_DECLS

#define BOARDS_QUEEN_KNIGHT_GENTLE "gentle"
#define BOARDS_QUEEN_KNIGHT_PERFECT "perfect"

/* Answers at once from the full solution, so it needs no limit of time, nodes or depth. */
#define BOARDS_TYPE_QUEEN_KNIGHT_ENGINE (boards_queen_knight_engine_get_type ())
G_DECLARE_FINAL_TYPE (BoardsQueenKnightEngine,
                      boards_queen_knight_engine,
                      BOARDS,
                      QUEEN_KNIGHT_ENGINE,
                      GObject)

G_END_DECLS
