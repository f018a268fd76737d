/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "boards-rules.h"

G_BEGIN_DECLS

#define BOARDS_TYPE_PLY (boards_ply_get_type ())
G_DECLARE_FINAL_TYPE (BoardsPly, boards_ply, BOARDS, PLY, GObject)

/* One side's move, as an item of a BoardsGame. It never changes. */

BoardsPly *
boards_ply_new (BoardsRules *rules, const BoardsPosition *before, const BoardsMove *move);

const BoardsPosition *boards_ply_get_position_before (BoardsPly *self);

const BoardsMove *boards_ply_get_move (BoardsPly *self);

/* The move in words, for the caller to free. */
char *boards_ply_describe (BoardsPly *self);

G_END_DECLS
